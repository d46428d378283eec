#include "support/Channel.h"
#include "llvm/Support/Errno.h"
#include <sys/socket.h>
#include <unistd.h>

namespace locfuzz {

Channel::Channel() {
  if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, Ends))
    reportFatalUsageError(errorCodeToError(errnoAsErrorCode()));
}

Channel::~Channel() {
  for (int End : Ends)
    close(End);
}

void Channel::take(Side Own) {
  if (Own == Child)
    std::swap(Ends[0], Ends[1]);
  close(std::exchange(Ends[1], -1));
}

void Channel::send(const json::Value &Message) const {
  std::string Line;
  raw_string_ostream(Line) << Message << '\n';
  for (StringRef Left = Line; !Left.empty();) {
    ssize_t Sent = sys::RetryAfterSignal(-1, ::send, descriptor(), Left.data(),
                                         Left.size(), MSG_NOSIGNAL);
    if (Sent < 0)
      return;
    Left = Left.drop_front(Sent);
  }
}

std::optional<json::Value> Channel::receive() const {
  std::string Line;
  while (!Line.ends_with('\n')) {
    char Bytes[1 << 16];
    ssize_t Got = sys::RetryAfterSignal(
        -1, ::read, descriptor(), static_cast<void *>(Bytes), sizeof(Bytes));
    if (Got <= 0)
      return {};
    Line.append(Bytes, Got);
  }
  return cantFail(json::parse(Line));
}

} // namespace locfuzz
