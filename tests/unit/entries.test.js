import { expect, test } from 'vitest'
import { writeEntries } from '../../build/entries.ts'
import * as catalog from '../../src/catalog.js'
import { hasMaterial } from '../../src/leva/descriptions.js'

const materials = Object.values(catalog)
  .filter(hasMaterial)
  .map(({ name }) => name)

// `npx vitest run --project unit --update` rewrites them.
test.each(Object.entries(writeEntries(catalog, materials)))('%s is what the catalog says', (path, text) =>
  expect(text).toMatchFileSnapshot(`../../${path}`),
)
