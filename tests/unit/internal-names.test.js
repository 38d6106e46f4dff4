import ts from 'typescript'
import { expect, test } from 'vitest'
import { INTERNAL_NAMES, SHORT_NAMES } from '../../build/internal-names.ts'

/** The type of the object on which a name is a property, if it is one there. */
function ownerOf(node, checker) {
  const { parent } = node
  if (ts.isPropertyAccessExpression(parent) && parent.name === node) return checker.getTypeAtLocation(parent.expression)
  if (ts.isObjectBindingPattern(parent.parent) && (parent.propertyName ?? parent.name) === node)
    return checker.getTypeAtLocation(parent.parent)
  if ((ts.isObjectLiteralExpression(parent.parent) || ts.isJsxAttribute(parent)) && parent.name === node)
    return checker.getContextualType(parent.parent)
}

/** A type's `'name'` is gone at run time, and a symbol's is only its description. */
const isKey = ({ parent }) => !ts.isLiteralTypeNode(parent) && parent.expression?.text !== 'Symbol'

test("no property that the build renames is a peer's, or is used as a string", () => {
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile('tsconfig.build.json', {}, ts.sys)
  const program = ts.createProgram(fileNames, options)
  const checker = program.getTypeChecker()

  function isForeign(node) {
    const owner = ownerOf(node, checker)?.getNonNullableType()
    const declarations = owner?.getProperty(node.text)?.declarations ?? []
    // A peer's internals are reached through a cast.
    return declarations.some(
      (each) =>
        each.getSourceFile().fileName.includes('node_modules') ||
        (ts.isPropertySignature(each) && ts.findAncestor(each, ts.isAsExpression)),
    )
  }

  const faults = []
  function visit(node) {
    if (INTERNAL_NAMES.includes(node.text) && (ts.isIdentifier(node) ? isForeign(node) : isKey(node)))
      faults.push(`${node.text} in ${node.getSourceFile().fileName}`)
    ts.forEachChild(node, visit)
  }
  for (const name of fileNames) visit(program.getSourceFile(name))
  // These strings have to stay as they are: a method of three's back end, an object's layers, and a state of an AudioContext.
  const meant = /^(draw in .*webgpu\/internals|layers in .*opaque-run|running in .*audio\/meter)\.ts$/
  expect(
    faults.filter((fault) => !meant.test(fault)),
    'Take these out of build/internal-names.ts',
  ).toEqual([])
})

test('no property that the build renames is a prop or a uniform', async () => {
  const classes = [await import('rennet/vanilla'), await import('rennet/vanilla/webgpu')].flatMap(Object.values)
  const definitions = classes.flatMap((each) => each.definition ?? [])
  const names = definitions.flatMap(({ parameters, uniforms }) => Object.keys({ ...parameters, ...uniforms }))
  expect(names.filter((name) => SHORT_NAMES.includes(name))).toEqual([])
})
