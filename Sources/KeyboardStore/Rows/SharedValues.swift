/// The payloads, details and frames that events share, stored once and referred to by id.
///
/// A payload is all of an event but its kind and time.
final class SharedValues {
  private let connection: Connection
  let writer: SharedValueWriter
  let reader: SharedValueReader
  private var dataVersion: Int64?

  init(connection: Connection) {
    self.connection = connection
    writer = SharedValueWriter(connection: connection)
    reader = SharedValueReader(connection: connection)
  }

  /// Call this after rows were deleted or rolled back.
  func forget() {
    writer.forget()
    reader.forget()
  }

  func forgetIfChangedElsewhere() throws {
    let version: Int64? = try connection.integer("PRAGMA data_version")
    if version != dataVersion { forget() }
    dataVersion = version
  }

  /// Deletes the payloads, details and frames that nothing refers to any more.
  func removeUnused() throws {
    forget()
    try connection.execute(
      """
      DELETE FROM payloads WHERE id NOT IN (SELECT payload FROM events);
      DELETE FROM details WHERE id NOT IN (
        SELECT detail FROM payloads WHERE detail NOT NULL UNION SELECT geometry FROM parts);
      DELETE FROM frames WHERE id NOT IN (
        SELECT frame FROM payloads WHERE frame NOT NULL
        UNION SELECT begin_frame FROM payloads WHERE begin_frame NOT NULL
        UNION SELECT frame FROM sessions WHERE frame NOT NULL
        UNION SELECT window_frame FROM details WHERE window_frame NOT NULL
        UNION SELECT container_frame FROM details WHERE container_frame NOT NULL)
      """)
  }
}
