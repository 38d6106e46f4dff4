import { readFileSync } from 'node:fs'
import * as layers from 'rennet'
import * as effects from 'rennet/effects'
import * as nodeLayers from 'rennet/webgpu'
import * as nodeEffects from 'rennet/webgpu/effects'
import { expect, test } from 'vitest'
import { standInsPlugin } from '../../.storybook/standIns.ts'

test("every component that differs by renderer follows the stories' switch", () => {
  const file = 'stories/support/webgpu/stand-ins.ts'
  const { code } = standInsPlugin.transform(readFileSync(file, 'utf8'), file)
  const twins = { ...nodeLayers, ...nodeEffects }
  const differing = Object.entries({ ...layers, ...effects })
    .filter(([name, component]) => /^[A-Z]/.test(name) && component !== twins[name])
    .map(([name]) => name)
  expect(differing).toContain('ToonLayer')
  expect(differing.filter((name) => !code.includes(`export const ${name} = either('${name}'`))).toEqual([])
})
