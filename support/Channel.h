// JSON messages between a process and its child, which take turns to speak.
#pragma once

#include "support/LLVM.h"
#include "llvm/Support/JSON.h"

namespace locfuzz {

/// Made before the child is. Each process then says which it is.
class Channel {
public:
  Channel();
  Channel(const Channel &) = delete;
  ~Channel();

  enum Side { Parent, Child };
  void take(Side Own);

  int descriptor() const { return Ends[0]; }
  /// What is sent to a process that has ended is lost.
  void send(const json::Value &Message) const;
  /// Waits for a message. Returns nothing if the other process has ended.
  std::optional<json::Value> receive() const;

private:
  int Ends[2];
};

} // namespace locfuzz
