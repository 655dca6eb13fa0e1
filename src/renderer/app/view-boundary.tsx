import { Component, type ReactNode } from 'react';
import { messageOf } from '../../core/text/wording';
import { Button, Failed } from '../ui';
import { useApp } from './store';

/** A fault in one view costs that view, not the window. */
export class ViewBoundary extends Component<{ children: ReactNode }, { fault?: string }> {
  override state: { fault?: string } = {};

  static getDerivedStateFromError = (error: unknown) => ({ fault: messageOf(error) });

  /** What the view had remembered may be what it tripped on. */
  private readonly startAfresh = () => {
    useApp.setState({ viewState: {} });
    this.setState({ fault: undefined });
  };

  override render() {
    if (this.state.fault === undefined) return this.props.children;
    return (
      <Failed actions={<Button onPress={this.startAfresh}>Try again</Button>}>
        The fault is in Throughline, and your files are untouched: {this.state.fault}
      </Failed>
    );
  }
}
