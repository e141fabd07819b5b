// The targets of a comparison, each started when it is first needed and again after it stops.
#pragma once

#include <optional>

#include "native/targets/target.hpp"

namespace menagerie::native {

class Lineup {
  public:
    struct Member {
        std::string name;  // in reports
        std::function<LinkClient(ChildErrors)> connect;
        // A child process costs little to start again. Opening a port again changes nothing.
        bool is_restartable = false;
        // Optional: to the same board with its second image.
        std::function<LinkClient(ChildErrors)> connect_second{};
    };

    explicit Lineup(std::vector<Member> members)
        : members_(std::move(members)), clients_(members_.size()), seconds_(members_.size()) {}

    size_t size() const { return members_.size(); }
    const std::string& name(size_t index) const { return members_[index].name; }

    // Connected, and with no reply outstanding. Throws Unavailable.
    LinkClient& ready(size_t index);
    // The same, with the image that can play this. A board's two images run side by side.
    LinkClient& ready_for(size_t index, const host::Recording& recording);
    // Null if it has no second image.
    const LinkClient* second(size_t index);
    void drop(size_t index) {
        clients_[index].reset();
        seconds_[index].reset();
    }

    // Makes the targets forget whatever they keep outside their worlds.
    void restart(ChildErrors errors);

  private:
    LinkClient& ready(std::optional<LinkClient>& client,
                      const std::function<LinkClient(ChildErrors)>& connect);

    std::vector<Member> members_;
    std::vector<std::optional<LinkClient>> clients_;
    std::vector<std::optional<LinkClient>> seconds_;
    ChildErrors errors_ = ChildErrors::Shown;
};

}  // namespace menagerie::native
