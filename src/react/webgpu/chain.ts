import { NodeUpdateType, type Node, type PassNode } from 'three/webgpu'

/** Makes one step of the picture from the steps before it. */
export type CreateNode = (input: Node<'vec4'>, scenePass: PassNode) => Node

/** A composer's child: one of the kit's effects, or a user's step. */
export type Link = (Node & { input: Node; depth?: Node }) | { create: CreateNode }

/** Feeds each link the one before it. Returns the last node, and the function that frees their render targets. */
export function chain(scenePass: PassNode, links: Link[]): [output: Node, dispose: () => void] {
  const output = links.reduce<Node>((input, link) => {
    if ('create' in link) return link.create(input as Node<'vec4'>, scenePass)
    if (Object.hasOwn(link, 'depth')) link.depth = scenePass.getTextureNode('depth')
    return Object.assign(link, { input })
  }, scenePass)

  function dispose(): void {
    const nodes = new Set([output])
    for (const node of nodes) {
      if (node === scenePass) continue
      for (const child of node.getChildren()) nodes.add(child)
      // Only a node that draws something beforehand holds a target.
      if (node.updateBeforeType !== NodeUpdateType.NONE) node.dispose()
    }
  }
  return [output, dispose]
}
