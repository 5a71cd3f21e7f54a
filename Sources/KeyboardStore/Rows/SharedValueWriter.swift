import KeyboardCore

/// Gives shared values their ids, and stores the new ones. Call `forget` if it throws.
final class SharedValueWriter {
  private let payloads: SharedTable<KeyboardEvent>
  private let details: SharedTable<EventDetail>
  private let frames: SharedTable<ScreenRect>

  init(connection: Connection) {
    payloads = SharedTable("payloads", columns: 9, on: connection)
    details = SharedTable("details", columns: 15, on: connection)
    frames = SharedTable("frames", columns: 5, on: connection)
  }

  func forget() {
    payloads.forget()
    details.forget()
    frames.forget()
  }

  func ids(ofPayloads events: [KeyboardEvent]) throws -> [Int64?] {
    try payloads.ids(of: events) { new in
      let begins: [Int64?] = try ids(ofFrames: new.map(\.begin))
      let ends: [Int64?] = try ids(ofFrames: new.map(\.frame))
      let details: [Int64?] = try ids(ofDetails: new.map(\.detail))
      return { index, binder in
        binder.add(begins[index])
        binder.add(ends[index])
        binder.add(new[index].duration)
        binder.add(.int(new[index].curve))
        binder.add(.flag(new[index].isLocal))
        binder.add(new[index].inset)
        binder.add(new[index].expect)
        binder.add(details[index])
      }
    }
  }

  func ids(ofFrames rects: [ScreenRect?]) throws -> [Int64?] {
    try frames.ids(of: rects) { new in
      { index, binder in
        binder.add(new[index].x)
        binder.add(new[index].y)
        binder.add(new[index].width)
        binder.add(new[index].height)
      }
    }
  }

  func ids(ofDetails wanted: [EventDetail?]) throws -> [Int64?] {
    try details.ids(of: wanted) { new in
      let windows: [Int64?] = try ids(ofFrames: new.map(\.geometry.window))
      let containers: [Int64?] = try ids(ofFrames: new.map(\.geometry.container))
      return { index, binder in
        let (detail, geometry): (EventDetail, GeometryChange) = (new[index], new[index].geometry)
        let values: [SQLValue] = [
          .text(detail.name), .flag(detail.rule == .hug), .text(detail.cause?.rawValue),
          .flag(detail.isInferred),
          .int(detail.count), .real(geometry.screen?.width), .real(geometry.screen?.height),
          .integer(windows[index]), .integer(containers[index]), .real(geometry.safeArea),
          .real(geometry.rest), .real(geometry.margin), .real(geometry.accessory), .text(geometry.view),
        ]
        for value in values { binder.add(value) }
      }
    }
  }
}
