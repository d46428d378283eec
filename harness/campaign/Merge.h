// Joins campaigns. The result depends on the set of them alone, and not on
// their order or on how often each is given.
#pragma once

#include "harness/campaign/Campaign.h"

namespace locfuzz {

/// What \p Out already holds counts as one of the \p Folders. Fails, and
/// writes nothing, if one of those has lost a finding's folder.
Expected<Campaign> mergeCampaigns(ArrayRef<std::string> Folders,
                                  const std::string &Out);

} // namespace locfuzz
