import { Component } from 'react'
import { takeMessages } from './console.js'

class Boundary extends Component {
  state = { failed: false }
  static getDerivedStateFromError = () => ({ failed: true })
  componentDidCatch = (error) => this.props.errors.push(error.message)
  render = () => (this.state.failed ? null : this.props.children)
}

/** The messages of the errors that rendering an element throws. */
export async function errorsWhen(render, element) {
  const errors = []
  const swallow = (event) => event.preventDefault()
  addEventListener('error', swallow)
  await render(
    <Boundary key={Math.random()} errors={errors}>
      {element}
    </Boundary>,
  )
  removeEventListener('error', swallow)
  // React logs what a boundary catches.
  takeMessages()
  return errors
}
