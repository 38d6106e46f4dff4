export default { build: { minify: false, rolldownOptions: { input: ['index.html', 'guide.html'] } } }
