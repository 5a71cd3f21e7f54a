import KeyboardCore

/// Where a session is stored.
package struct SessionAddress: Sendable {
  package let id: HexID
  package let recording: Int64
  package let firstPosition: Int
}

extension Store {
  /// The first few sessions whose ids are in `range`, which must not span the sign bit.
  package func sessions(withIDIn range: ClosedRange<HexID>, limit: Int) throws -> [SessionAddress] {
    try sessionIndex.restore()
    return try connection.rows(
      "SELECT id, first_event FROM sessions WHERE id BETWEEN ? AND ? ORDER BY id LIMIT ?",
      .bits(range.lowerBound.bits), .bits(range.upperBound.bits), .int(limit)
    ) { row in
      let event: Int64 = row.integer(1) ?? 0
      return SessionAddress(
        id: HexID(bits: UInt64(bitPattern: row.integer(0) ?? 0)), recording: EventID.recording(of: event),
        firstPosition: EventID.position(of: event))
    }
  }

  /// The shortest prefix of `id`, of 8 digits or more, that no other stored session has.
  package func uniquePrefix(of id: HexID) throws -> String {
    let neighbours: [HexID?] = try connection.rows(
      "SELECT max(id) FROM sessions WHERE id < ?1 UNION ALL SELECT min(id) FROM sessions WHERE id > ?1",
      .bits(id.bits)
    ) { $0.integer(0).map { HexID(bits: UInt64(bitPattern: $0)) } }
    return id.prefix(distinctFrom: neighbours.compactMap { $0 })
  }

  package func sessionCount(of recording: Int64) throws -> Int {
    let count: Int64? = try connection.integer(
      "SELECT count(*) FROM sessions WHERE first_event BETWEEN ? AND ?",
      .integer(EventID.of(recording: recording, position: 0)), .integer(EventID.last(of: recording)))
    return Int(clamping: count ?? 0)
  }
}
