import KeyboardCore

/// A run of consecutive stored events.
package struct StoredPart: Sendable {
  package var start: RecordingPart
  package var eventCount: Int

  package init(start: RecordingPart, eventCount: Int) {
    self.start = start
    self.eventCount = eventCount
  }

  package var positions: Range<Int> { start.firstPosition..<start.firstPosition + eventCount }
}

/// A recording in a store. Read its events inside the transaction that gave it.
package struct StoredRecording: Recording {
  package let number: Int64
  package let header: RecordingHeader
  package let identity: RecordingIdentity
  package let parts: [StoredPart]
  let store: Store

  package var eventCount: Int { parts.reduce(0) { $0 + $1.eventCount } }
  package var isScreenInferred: Bool { parts.contains { $0.start.screenSource == .inferred } }

  package func forEachBatch(_ body: (EventBatch) throws -> Void) throws {
    for part in parts {
      for first in stride(from: part.positions.lowerBound, to: part.positions.upperBound, by: 2048) {
        let events: [KeyboardEvent] = try events(at: first..<min(first + 2048, part.positions.upperBound))
        try body(EventBatch(part: first == part.start.firstPosition ? part.start : nil, events: events))
      }
    }
  }

  /// `positions` must lie within one part.
  func events(at positions: Range<Int>) throws -> [KeyboardEvent] {
    var rows: [EventRow<Int64>] = []
    rows.reserveCapacity(positions.count)
    // A range of row ids is always walked in order.
    try store.connection.visit(
      "SELECT visit(time, type, payload) FROM events NOT INDEXED WHERE id >= ? AND id < ?",
      .integer(EventID.of(recording: number, position: positions.lowerBound)),
      .integer(EventID.of(recording: number, position: positions.upperBound))
    ) { cells in
      guard let kind = UInt8(exactly: cells[1].integerOrZero).flatMap(EventKind.init(rawValue:)) else {
        throw store.connection.inconsistency("an event of recording \(number) has no valid type")
      }
      rows.append(EventRow(time: cells[0].real, kind: kind, payload: cells[2].integerOrZero))
    }
    guard rows.count == positions.count else {
      throw store.connection.inconsistency("events of recording \(number) are missing")
    }
    return try store.shared.reader.events(of: rows)
  }
}
