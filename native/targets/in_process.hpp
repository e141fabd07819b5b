// The core in this very process, as the other end of a link.
#pragma once

#include "native/targets/link_client.hpp"

namespace menagerie::native {

LinkClient connect_in_process();

}  // namespace menagerie::native
