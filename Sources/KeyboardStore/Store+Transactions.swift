extension Store {
  /// Runs `body` on one consistent state of the database.
  package func read<Result>(_ body: () throws -> Result) throws -> Result {
    try connection.transaction(writes: false) {
      try shared.forgetIfChangedElsewhere()
      return try body()
    }
  }

  /// Keeps all that `body` writes, or none of it if it throws.
  package func write<Result>(_ body: () throws -> Result) throws -> Result {
    do {
      return try connection.transaction(writes: true) {
        try shared.forgetIfChangedElsewhere()
        return try body()
      }
    } catch {
      shared.forget()
      throw error
    }
  }

  /// Like `write`, but what it wrote waits for `commit`, which can then serve many writes.
  ///
  /// Trouble with this database undoes all that is waiting. Any other error undoes only `body`, for
  /// which a write after the first keeps the pages that it changes in memory. Such a write should be small.
  package func writeWithoutCommitting(_ body: () throws -> Void) throws {
    let isFirst: Bool = !connection.isInTransaction
    do {
      // A savepoint's journal would otherwise need a temporary folder, and cost as much as the inserts.
      try connection.execute(isFirst ? "PRAGMA temp_store = MEMORY; BEGIN IMMEDIATE" : "SAVEPOINT step")
      if isFirst { try shared.forgetIfChangedElsewhere() }
      try body()
      if !isFirst { try connection.execute("RELEASE step") }
    } catch {
      shared.forget()
      guard (error as? StoreError)?.path != connection.name else {
        connection.rollBack()
        throw error
      }
      try undoingAllOnFailure {
        try connection.execute(isFirst ? "ROLLBACK" : "ROLLBACK TO step; RELEASE step")
      }
      throw error
    }
  }

  /// Keeps all the writes that are waiting, or none if it throws.
  package func commit() throws {
    if connection.isInTransaction { try undoingAllOnFailure { try connection.execute("COMMIT") } }
  }

  package var hasUncommittedWrites: Bool { connection.isInTransaction }

  private func undoingAllOnFailure(_ body: () throws -> Void) throws {
    do {
      try body()
    } catch {
      shared.forget()
      connection.rollBack()
      throw error
    }
  }
}
