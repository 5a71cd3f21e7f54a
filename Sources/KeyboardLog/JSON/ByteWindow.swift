/// The part of a stream that is being scanned.
///
/// This is the parsers' only unsafe code. Every access is checked against `count`, so no caller can
/// read outside the buffer; an array would add reference counting to the innermost loop.
struct ByteWindow: ~Copyable {
  private var base: UnsafeMutablePointer<UInt8> = .allocate(capacity: 1 << 10)
  private var capacity: Int = 1 << 10
  private(set) var count: Int = 0

  deinit { base.deallocate() }

  /// Zero outside the window.
  @inline(__always)
  subscript(index: Int) -> UInt8 {
    UInt(bitPattern: index) < UInt(bitPattern: count) ? base[index] : 0
  }

  /// Eight bytes as a little-endian word, or nil if the window has fewer at `index`.
  @inline(__always)
  func word(at index: Int) -> UInt64? {
    guard index >= 0, index <= count &- 8 else { return nil }
    return UInt64(littleEndian: UnsafeRawPointer(base + index).loadUnaligned(as: UInt64.self))
  }

  func bytes(in range: Range<Int>) -> [UInt8] {
    let inside: Range<Int> = range.clamped(to: 0..<count)
    return Array(UnsafeBufferPointer(start: base + inside.lowerBound, count: inside.count))
  }

  mutating func removeFirst(_ removed: Int) {
    guard removed > 0, removed <= count else { return }
    count -= removed
    base.update(from: base + removed, count: count)
  }

  mutating func append(_ chunk: [UInt8]) {
    if count + chunk.count > capacity {
      capacity = max(capacity * 2, count + chunk.count)
      let larger: UnsafeMutablePointer<UInt8> = .allocate(capacity: capacity)
      larger.initialize(from: base, count: count)
      base.deallocate()
      base = larger
    }
    (base + count).initialize(from: chunk, count: chunk.count)
    count += chunk.count
  }
}

extension UInt64 {
  /// For a word of the window: the bits of its bytes up to and including the first that is `byte`.
  @inline(__always)
  func maskThroughFirst(_ byte: UInt8) -> UInt64? {
    // The lowest set bit marks the first zero byte, and so the first match, exactly.
    let difference: UInt64 = self ^ (UInt64(byte) &* 0x0101_0101_0101_0101)
    let marks: UInt64 = (difference &- 0x0101_0101_0101_0101) & ~difference & 0x8080_8080_8080_8080
    return marks == 0 ? nil : marks ^ (marks &- 1)
  }
}
