#include "native/compare/lineup.hpp"

namespace menagerie::native {

LinkClient& Lineup::ready(size_t index) {
    std::optional<LinkClient>& client = clients_[index];
    try {
        if (client) client->settle();
    } catch (const Stopped&) {
        client.reset();  // in a recording that had already been given up
    }
    if (!client) client.emplace(members_[index].connect(errors_));
    return *client;
}

void Lineup::restart(ChildErrors errors) {
    errors_ = errors;
    for (size_t index = 0; index < size(); ++index) {
        if (members_[index].is_restartable) drop(index);
    }
}

}  // namespace menagerie::native
