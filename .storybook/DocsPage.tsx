import { ArgTypes, Canvas, Description, DocsContext, Heading, Source, Title } from '@storybook/addon-docs/blocks'
import { useContext, type ReactNode } from 'react'

/** A technique's page: each story with its picture, its snippet and its prop table. */
export function DocsPage(): ReactNode {
  const stories = useContext(DocsContext).componentStories()
  return (
    <>
      <Title />
      <Description of="meta" />
      {stories.map(({ id, name, moduleExport }) => (
        <section key={id} id={`anchor--${id}`} style={{ marginTop: 48 }}>
          <Heading>{name}</Heading>
          <Description of={moduleExport} />
          <Canvas of={moduleExport} sourceState="none" />
          <Source of={moduleExport} dark />
          <details>
            <summary style={{ color: '#c9cfdb', font: "14px 'Nunito Sans', sans-serif", cursor: 'pointer' }}>
              Props
            </summary>
            <ArgTypes of={moduleExport} />
          </details>
        </section>
      ))}
    </>
  )
}
