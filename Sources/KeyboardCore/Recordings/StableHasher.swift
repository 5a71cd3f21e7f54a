/// A 64-bit hash that is the same in every process and release, unlike the standard `Hasher`.
package struct StableHasher {
  package private(set) var value: UInt64 = 0x6b62_7265_6321_0001

  package init() {}

  package mutating func combine(word: UInt64) {
    var mixed: UInt64 = (value ^ word) &* 0x9e37_79b9_7f4a_7c15
    mixed = (mixed ^ (mixed >> 32)) &* 0xd6e8_feb8_6659_fd93
    value = (mixed ^ (mixed >> 32)) &+ 1
  }

  @inline(__always)
  package mutating func combine(_ number: Double?) {
    guard let number else { return combine(word: .max) }
    // SQLite keeps neither a NaN's bits nor the sign of zero.
    combine(word: number.isNaN ? .max - 1 : number == 0 ? 0 : number.bitPattern)
  }

  package mutating func combine(_ text: String?) {
    guard let text else { return combine(word: .max) }
    var word: UInt64 = 0
    var count: UInt64 = 0
    for byte in text.utf8 {
      word = word << 8 | UInt64(byte)
      count += 1
      if count % 8 == 0 { combine(word: word) }
    }
    combine(word: word)
    combine(word: count)
  }

  package mutating func combine(_ rect: ScreenRect?) {
    guard let rect else { return combine(word: .max) }
    combine(rect.x)
    combine(rect.y)
    combine(rect.width)
    combine(rect.height)
  }

  mutating func combine(_ change: GeometryChange) {
    combine(change.screen?.width)
    combine(change.screen?.height)
    combine(change.window)
    combine(change.container)
    combine(change.safeArea)
    combine(change.rest)
    combine(change.margin)
    combine(change.accessory)
    combine(change.view)
  }

  mutating func combine(_ event: KeyboardEvent) {
    combine(word: UInt64(event.kind.rawValue) << 1 | (event.isLocal ? 1 : 0))
    combine(event.time)
    combine(event.begin)
    combine(event.frame)
    combine(event.duration)
    combine(event.curve.map(Double.init))
    combine(event.inset)
    combine(event.expect)
    combine(word: event.detail?.digest ?? 0)
  }
}
