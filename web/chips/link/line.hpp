// The line that link.js was given, as the link client's Channel. A wait for bytes suspends the
// whole module (Asyncify), so the client is the command line's own, and blocks nobody.
#pragma once

#include "app/chips/letter.hpp"
#include "native/targets/link_client.hpp"

namespace menagerie::web {

std::unique_ptr<native::Channel> open_line();
std::string line_name();
std::chrono::milliseconds line_patience();

// Says hello over a new open_line().
native::LinkClient connect(native::LinkClient::Tables tables = native::LinkClient::Tables::Same);

void reply(const app::Letter& letter);

}  // namespace menagerie::web
