import KeyboardCore

/// A recording with all the work done that storing it needs and that another thread can do.
///
/// It is also smaller than its events, which matters for what passes between two cores.
package struct PreparedRecording: Recording, Sendable {
  package let header: RecordingHeader
  package let identity: RecordingIdentity
  package let eventCount: Int
  package let isScreenInferred: Bool
  private(set) var batches: [(part: RecordingPart?, events: EventRows)] = []
  private(set) var sessions: [Session] = []

  /// Nil if there may be too much to hold.
  package init?(_ recording: some Recording) throws {
    guard recording.eventCount <= 4096 else { return nil }
    (header, identity) = (recording.header, recording.identity)
    (eventCount, isScreenInferred) = (recording.eventCount, recording.isScreenInferred)
    try recording.forEachBatch { batches.append(($0.part, EventRows($0.events))) }
    try recording.forEachSession { sessions.append($0) }
  }

  package func forEachBatch(_ body: (EventBatch) throws -> Void) throws {
    for batch in batches { try body(EventBatch(part: batch.part, events: batch.events.events)) }
  }
}
