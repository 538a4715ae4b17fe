import { Component, type ComponentChildren, type ComponentClass } from 'preact';
import { same } from '../../../model/values';

/** A component that is not drawn again for props that equal its last. They must be plain data, with no elements. */
export function steady<P extends object>(View: (props: P) => ComponentChildren): ComponentClass<P> {
  return class extends Component<P> {
    static displayName = View.name;

    // A signal that it reads asks for a drawing by setting a new state.
    override shouldComponentUpdate(props: P, state: object): boolean {
      return state !== this.state || !same(props, this.props);
    }

    render(): ComponentChildren {
      return View(this.props);
    }
  };
}
