// No handler runs on SIGKILL, so a process of its own makes and removes the
// folder. It waits on a socket, which closes when its owner is gone.
#include "support/TemporaryFolder.h"
#include "support/Channel.h"
#include "support/Files.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Errno.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include <csignal>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

namespace locfuzz {

[[noreturn]] static void keepFolder(const Twine &Prefix, Channel &Owner) {
  // A signal to the owner's process group, or to the whole job, is not for us.
  setsid();
  for (int Number : {SIGINT, SIGTERM, SIGHUP})
    std::signal(Number, SIG_IGN);
  Owner.take(Channel::Child);
  close_range(0, Owner.descriptor() - 1, 0);
  close_range(Owner.descriptor() + 1, ~0U, 0);

  SmallString<128> Folder;
  if (!sys::path::is_absolute(Prefix))
    sys::path::system_temp_directory(/*erasedOnReboot=*/true, Folder);
  // LLVM's own function would fill in every percent sign of the path.
  sys::path::append(Folder, Prefix + "-XXXXXX");
  std::error_code Failure;
  if (!mkdtemp(const_cast<char *>(Folder.c_str())))
    Failure = errnoAsErrorCode();
  Owner.send(json::Array{toHex(Folder), Failure.value()});
  Owner.receive();
  // A program that is being killed may still add a file.
  for (int Tries = 0; !Failure && Tries < 100; ++Tries) {
    if (!sys::fs::remove_directories(Folder, /*IgnoreErrors=*/false) ||
        !sys::fs::exists(Folder))
      break;
    usleep(10'000);
  }
  _exit(0);
}

Error inTemporaryFolder(function_ref<Error(StringRef)> Work,
                        const Twine &Prefix) {
  Channel Keeper;
  int Id = fork();
  if (Id < 0)
    return errorCodeToError(errnoAsErrorCode());
  if (!Id)
    keepFolder(Prefix, Keeper);
  Keeper.take(Channel::Parent);

  Error Result = [&]() -> Error {
    std::optional<json::Value> Answer = Keeper.receive();
    if (!Answer)
      return fileError(Prefix, "cannot make a temporary folder");
    std::string Folder = fromHex(*(*Answer->getAsArray())[0].getAsString());
    if (int Code = *(*Answer->getAsArray())[1].getAsInteger())
      return createFileError(Folder,
                             std::error_code(Code, std::generic_category()));
    return Work(Folder);
  }();
  shutdown(Keeper.descriptor(), SHUT_WR);
  sys::RetryAfterSignal(-1, waitpid, Id, nullptr, 0);
  return Result;
}

} // namespace locfuzz
