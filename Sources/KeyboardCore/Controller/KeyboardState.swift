/// Where the keyboard is at one moment.
package struct KeyboardState: Sendable, Equatable {
  package internal(set) var placement: KeyboardPlacement = .hidden
  /// The last usable end frame since any hide.
  package internal(set) var frame: ScreenRect?
  /// Whether the event that put it there was this app's own.
  package internal(set) var isLocal: Bool = true

  package init() {}

  /// The points of `container`'s bottom that the keyboard covers: zero when it is hidden or floats,
  /// and nil when its place is unknown.
  @inline(__always)
  package func overlap(with container: ScreenRect) -> Double? {
    guard placement != .unknown else { return nil }
    guard placement == .docked, let frame, container.isUsable else { return 0 }
    let depth: Double = min(container.maxY - frame.y, container.height)
    return depth >= Points.tolerance && frame.sharedWidth(with: container) >= Points.tolerance ? depth : 0
  }

  /// How much of a docked keyboard is on the screen. With a hardware keyboard most of it is not.
  @inline(__always)
  package func dockedHeight(on screen: ScreenSize) -> Double? {
    guard placement == .docked, let frame else { return nil }
    return frame.y >= 0 && frame.maxY <= screen.height
      ? frame.height : frame.sharedHeight(with: ScreenRect(size: screen))
  }
}
