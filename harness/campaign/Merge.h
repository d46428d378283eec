// Joins campaigns. The result depends on the set of them alone, and not on
// their order or on how often each is given.
#pragma once

#include "harness/campaign/Campaign.h"

namespace locfuzz {

/// What \p Out already holds counts as one of the \p Folders.
Expected<Campaign> mergeCampaigns(std::vector<std::string> Folders,
                                  const std::string &Out);

} // namespace locfuzz
