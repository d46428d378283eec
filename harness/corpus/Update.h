// Changes reproducer folders in which people have worked, and loses nothing of
// theirs: no file that they added, no edit, and no key of finding.json.
//
// Where two versions of a file must both stay, one is kept as NAME.other-HASH.
#pragma once

#include "harness/corpus/Reproducer.h"

namespace locfuzz {

/// Has \p Fill write a reproducer into an empty folder, and then makes that the
/// content of \p Folder. An edited report.md or test.lit stays under its name.
Error replaceReproducer(const Twine &Folder,
                        function_ref<Error(StringRef)> Fill);

/// Copies the reproducer into \p Folder, in place of any that is there.
Error copyReproducer(const Reproducer &From, const Twine &Folder,
                     bool WithSamples);

/// Adds to \p Folder what people have added to \p From, or changed in it.
Error adoptUsersWork(const Reproducer &From, const Twine &Folder);

/// Gives \p Stored other notes, and the test that goes with them.
Error annotate(Reproducer &Stored, const KnownBug &Notes);

/// Whether someone has changed repro.c or repro.ll.
Expected<bool> hasEditedProgram(Reproducer Stored);

/// The size of the program that a person reads: the C if there is one.
uint64_t programSizeOf(const Reproducer &Stored);

} // namespace locfuzz
