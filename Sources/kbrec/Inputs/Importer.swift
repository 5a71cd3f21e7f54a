import KeyboardCore
import KeyboardLog
import KeyboardStore
import KeyboardSystem

/// Imports the inputs of a command line, each wholly or not at all.
struct Importer {
  private(set) var counts: ImportCounts = ImportCounts()
  private(set) var importedInputs: Int = 0
  private(set) var failedInputs: Int = 0
  /// Nil until there is something to store, so that bad input creates no database.
  private(set) var store: Store?
  private let invocation: Invocation
  /// Nil for a temporary database.
  private let databasePath: String?

  init(for invocation: Invocation, into databasePath: String?) {
    self.invocation = invocation
    self.databasePath = databasePath
  }

  /// A bad input is reported and the rest go on. Trouble with the database itself stops everything.
  mutating func run() throws {
    var options: LogReader.Options = try invocation.readerOptions()
    options.allowsContinuations = true
    var unreadFolders: Int = 0
    let inputs: [Input] = Input.all(in: invocation) { _, error in
      Console.report(error)
      unreadFolders += 1
    }.filter { !isTheDatabase($0) }
    failedInputs += unreadFolders

    let feed: LogFeed = LogFeed(inputs: inputs, options: options, console: invocation.console)
    // A commit takes longer than a small file does, so a second's worth of those share one.
    var waiting: (first: Int, since: Double) = (0, 0)
    for (index, input) in inputs.enumerated() {
      do {
        if !input.isSmallFile || Environment.steadySeconds - waiting.since > 1 { try store?.commit() }
        if store?.hasUncommittedWrites != true { waiting = (index, Environment.steadySeconds) }
        try importOrReport(input, from: feed)
        if index == inputs.count - 1 { try store?.commit() }
      } catch {
        let others: String = inputs.count > 1 ? " or any file after it" : ""
        throw Complaint("\(error) Nothing was imported from \(inputs[waiting.first].name)\(others).")
      }
    }
  }

  /// Throws only for trouble with the database.
  private mutating func importOrReport(_ input: Input, from feed: LogFeed) throws {
    var message: LogFeed.Message = feed.next()
    do {
      counts += try importOne(input, from: feed, message: &message)
      importedInputs += 1
    } catch let error
      where error is UnusableDatabase || (error as? StoreError).map({ $0.path != input.path }) == true
    {
      throw error
    } catch {
      while case .recording = message { message = feed.next() }
      let reason: String = (error as? RecordingConflict)?.description(in: input.name) ?? "\(error)"
      Console.say(
        reason + (databasePath == nil || error is SystemError ? "" : " Nothing was imported from this file."))
      failedInputs += 1
    }
  }

  /// Opening it as an input would also drop the locks that this process holds on it.
  private func isTheDatabase(_ input: Input) -> Bool {
    guard let target = databasePath.flatMap(FileSystem.resolve),
      input.path.flatMap(FileSystem.resolve) == target
    else { return false }
    invocation.console.note("skipped \(input.name), which is the database itself.")
    return true
  }

  /// `message` is the input's first, and is left as the last one taken.
  private mutating func importOne(_ input: Input, from feed: LogFeed, message: inout LogFeed.Message) throws
    -> ImportCounts
  {
    var added: ImportCounts = ImportCounts()
    if case .failure(let error) = message { throw error }
    if case .database(let path) = message {
      return try DatabaseFile.read(path) { source in
        let store: Store = try openStore()
        try store.writeWithoutCommitting { try source.forEachRecording { added += try store.add($0) } }
        return added
      }
    }
    let store: Store = try openStore()
    try store.writeWithoutCommitting {
      while case .recording(let recording, let missingScreen) = message {
        if let missingScreen, try !store.has(position: missingScreen.position - 1, of: recording) {
          throw missingScreen.error
        }
        added += try store.add(recording)
        message = feed.next()
      }
      if case .failure(let error) = message { throw error }
    }
    if case .end(let notes) = message {
      for note in notes { invocation.console.note("\(input.name): \(note)") }
    }
    return added
  }

  private mutating func openStore() throws -> Store {
    if let store { return store }
    do {
      let opened: Store =
        try databasePath.map(DatabaseFile.openForWriting) ?? Store(writing: .temporary, inBulk: true)
      store = opened
      return opened
    } catch {
      throw UnusableDatabase(cause: error)
    }
  }
}

/// Marks an error as the database's, so that it is not blamed on the file being imported.
private struct UnusableDatabase: Error, CustomStringConvertible {
  let cause: any Error

  var description: String { "\(cause)" }
}

extension RecordingConflict {
  fileprivate func description(in file: String) -> String {
    let recording: String = "the recording \(JSONText.quoted(recordingID)) that was read before"
    let remedy: String = "If it is another recording, give it an \"id\" of its own."
    switch subject {
    case .event(let position, let line):
      return
        "\(file)\(line > 0 ? ":\(line)" : ""): the event at position \(position) differs from that of \(recording). \(remedy)"
    case .headerKey(let key):
      return "\(file): the header's \(key) differs from that of \(recording). \(remedy)"
    }
  }
}
