// Keeps text that a user or a program chose from being read as anything else.
#pragma once

#include "support/LLVM.h"
#include "llvm/ADT/StringRef.h"

namespace locfuzz {

/// \p Text with control characters made visible, so that a name cannot drive
/// the terminal.
std::string printable(StringRef Text);

/// \p Text as words within a line of Markdown.
std::string markdownText(StringRef Text);

/// \p Text as a block of Markdown that nothing in it can end.
std::string fenced(StringRef Text, StringRef Language = "");

/// For a message that is about to be labelled as an error anyway.
inline StringRef withoutErrorLabel(StringRef Message) {
  Message.consume_front("error: ");
  return Message;
}

} // namespace locfuzz
