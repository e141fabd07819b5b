#include "native/compare/lineup.hpp"

namespace menagerie::native {

LinkClient& Lineup::ready(size_t index) { return ready(clients_[index], members_[index].connect); }

LinkClient& Lineup::ready_for(size_t index, const host::Recording& recording) {
    LinkClient& usual = ready(index);
    const Member& member = members_[index];
    if (!member.connect_second || image_for(recording, usual) == ImageId::Usual) return usual;
    return ready(seconds_[index], member.connect_second);
}

const LinkClient* Lineup::second(size_t index) {
    const Member& member = members_[index];
    return member.connect_second ? &ready(seconds_[index], member.connect_second) : nullptr;
}

LinkClient& Lineup::ready(std::optional<LinkClient>& client,
                          const std::function<LinkClient(ChildErrors)>& connect) {
    try {
        if (client) client->settle();
    } catch (const Stopped&) {
        client.reset();  // in a recording that had already been given up
    }
    if (!client) client.emplace(connect(errors_));
    return *client;
}

void Lineup::restart(ChildErrors errors) {
    errors_ = errors;
    for (size_t index = 0; index < size(); ++index) {
        if (members_[index].is_restartable) drop(index);
    }
}

}  // namespace menagerie::native
