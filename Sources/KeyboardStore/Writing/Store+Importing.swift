import KeyboardCore

/// How much an import stored that was not there before.
package struct ImportCounts: Sendable, Equatable {
  package var recordings: Int = 0
  package var events: Int = 0
  package var sessions: Int = 0

  package init(recordings: Int = 0, events: Int = 0, sessions: Int = 0) {
    self.recordings = recordings
    self.events = events
    self.sessions = sessions
  }

  package static func += (total: inout ImportCounts, more: ImportCounts) {
    total.recordings += more.recordings
    total.events += more.events
    total.sessions += more.sessions
  }
}

extension Store {
  /// Stores what is new in `recording`. Call it inside `write`, which undoes it after a conflict.
  @discardableResult
  package func add(_ recording: some Recording) throws -> ImportCounts {
    if let stored = try storedMatch(for: recording) { return try merge(recording, into: stored) }

    var identity: RecordingIdentity = recording.identity
    identity.variant = try variant(for: recording)
    let number: Int64 = try createRecording(recording.header, identity: identity)
    var part: StoredPart?
    func store(start: RecordingPart?, events: EventRows) throws {
      if let start {
        if let part { try mergePart(part, recording: number) }
        part = StoredPart(start: start, eventCount: 0)
      }
      try rows.insert(events, recording: number, firstPosition: part?.positions.upperBound ?? 0)
      part?.eventCount += events.rows.count
    }
    let prepared: PreparedRecording? = try recording as? PreparedRecording ?? PreparedRecording(recording)
    if let prepared {
      try prepared.batches.forEach(store)
    } else {
      try recording.forEachBatch { try store(start: $0.part, events: EventRows($0.events)) }
    }
    if let part { try mergePart(part, recording: number) }

    if let sessions = prepared?.sessions, identity == recording.identity {
      try rows.insert(sessions, recording: number)
      return ImportCounts(recordings: 1, events: recording.eventCount, sessions: sessions.count)
    }
    return ImportCounts(recordings: 1, events: recording.eventCount, sessions: try deriveSessions(of: number))
  }

  /// Whether an earlier import stored the event that `recording` would have at `position`.
  package func has(position: Int, of recording: some Recording) throws -> Bool {
    try storedMatch(for: recording)?.parts.contains { $0.positions.contains(position) } ?? false
  }

  /// The stored recording that `recording` repeats, extends or is a part of.
  package func storedMatch(for recording: some Recording) throws -> StoredRecording? {
    let identity: RecordingIdentity = recording.identity
    let numbers: [Int64] = try connection.rows(
      identity.lead == nil
        ? "SELECT id FROM recordings WHERE match_key = ?1 AND ?2 IS NULL"
        : """
        SELECT id FROM recordings WHERE match_key = ?1 AND match_lead = ?2
        UNION ALL SELECT id FROM recordings WHERE match_key = ?1 AND match_lead IS NULL
        """, .bits(identity.key), .bits(identity.lead)
    ) { $0.integer(0) ?? 0 }
    for number in numbers {
      let stored: StoredRecording = try self.recording(number)
      guard stored.header.id == recording.header.id else { continue }
      if try recording.header.id != nil || stored.firstDifference(from: recording) == nil { return stored }
    }
    return nil
  }

  /// Replaces a recording's sessions with those that its stored events give, and counts them.
  @discardableResult
  func deriveSessions(of number: Int64) throws -> Int {
    try removeSessions(of: number)
    var pending: [Session] = []
    var count: Int = 0
    try recording(number).forEachSession { session in
      pending.append(session)
      count += 1
      guard pending.count == 512 else { return }
      try rows.insert(pending, recording: number)
      pending.removeAll(keepingCapacity: true)
    }
    try rows.insert(pending, recording: number)
    return count
  }

  /// Two logs with no id that begin alike and then differ would give their shared sessions one id.
  private func variant(for recording: some Recording) throws -> Int {
    guard recording.header.id == nil,
      let greatest = try connection.integer(
        "SELECT max(variant) FROM recordings WHERE match_key = ?", .bits(recording.identity.key))
    else { return recording.identity.variant }
    var collides: Bool = false
    try recording.forEachSession { session in
      collides = try collides || !sessions(withIDIn: session.id...session.id, limit: 1).isEmpty
    }
    return collides ? Int(clamping: greatest &+ 1) : recording.identity.variant
  }
}
