#include "native/targets/link_client.hpp"

#include <algorithm>

#include "app/catalog/catalog.hpp"
#include "app/catalog/program.hpp"
#include "native/targets/boards.hpp"

namespace menagerie::native {
namespace {

constexpr char kOtherBuild[] =
    "was built from other tables, fields or tuning than this program; rebuild or reflash it";

constexpr size_t kChunkBytes = link::kMaxPayloadBytes - 1;
constexpr uint8_t kMark = 0x5A;
// A chip waits for 3 s, by a clock that may run fast.
constexpr std::chrono::milliseconds kChipPatience{2500};

Bytes with_number(Bytes bytes, uint64_t value, int size) {
    for (int i = 0; i < size; ++i) bytes.push_back(static_cast<uint8_t>(value >> (8 * i)));
    return bytes;
}

std::vector<Event> events_from(const Bytes& payload, size_t offset) {
    std::vector<Event> events;
    for (size_t at = offset; at + sizeof(Event) <= payload.size(); at += sizeof(Event)) {
        events.push_back({payload[at], payload[at + 1], payload[at + 2], payload[at + 3]});
    }
    return events;
}

// Nothing, if the program has only one image.
std::string which_to_flash(GameId game) {
    const std::string& second = host::program().second_image;
    if (second.empty()) return "";
    const std::string image = second_image_holds(host::catalog(game).name) ? second : "usual";
    return ". The " + image + " image has it: ./run flash --image " + image;
}

}  // namespace

Bytes bytes_of(const AnyWorld& world) {
    Bytes bytes(kMaxWorldBytes);
    bytes.resize(serialise(world, bytes.data()));
    return bytes;
}

std::optional<AnyWorld> world_from(const Bytes& bytes) {
    AnyWorld world{};
    if (!deserialise(world, bytes.data(), static_cast<uint8_t>(bytes.size()))) return std::nullopt;
    return world;
}

LinkClient::LinkClient(std::string name, std::unique_ptr<Channel> channel,
                       std::chrono::milliseconds patience, Tables tables)
    : name_(std::move(name)), channel_(std::move(channel)), patience_(patience) {
    const Bytes hello = request(link::kHello);
    if (hello.empty() || hello[0] != link::kProtocolVersion) fail(kOtherBuild);
    if (tables == Tables::Any) return;
    for (const GameId game : host::games()) learn_rules(game);
    if (newest_rules_.empty()) fail("has none of this program's games; flash this program's image");
}

void LinkClient::learn_rules(GameId game) {
    constexpr size_t kNewestAt = 3;
    for (uint8_t rules = 1; rules <= newest_rules(game); ++rules) {
        const Bytes hello = request(link::kHello, {index_of(game), rules});
        // The first release has version 1 alone, and tells only of all its tables together.
        const bool is_first_release = hello.size() <= kNewestAt;
        if ((is_first_release ? 1 : hello[kNewestAt]) < rules) return;
        const bool is_alike = is_first_release
                                  ? hello == with_number({link::kProtocolVersion}, tables_hash(), 2)
                                  : reply_.number(kNewestAt + 1, 2) == rules_hash(game, rules);
        if (!is_alike) fail(kOtherBuild);
        newest_rules_[game] = rules;
    }
}

void LinkClient::require(GameId game, uint8_t rules) const {
    const std::string name = "'game " + host::catalog(game).name + "'";
    const auto known = newest_rules_.find(game);
    if (known == newest_rules_.end()) {
        std::string held;
        for (const auto& [other, _] : newest_rules_) held += ' ' + host::catalog(other).name + ',';
        fail("does not have " + name + ": its image holds" + held +
             " and --games chooses others when it is built or flashed" + which_to_flash(game));
    }
    if (known->second < rules) {
        fail("has version " + std::to_string(known->second) + " of the rules of " + name +
             ", and this needs " + std::to_string(rules) + "; rebuild or reflash it" +
             which_to_flash(game));
    }
}

void LinkClient::fail(const std::string& what) const { throw Unavailable(name_ + ' ' + what); }

LinkClient::~LinkClient() {
    if (!channel_) return;
    try {
        // No reply is awaited: a chip that misses this lets go after 3 s of silence.
        const link::Frame frame = frame_for(link::kRelease, {});
        channel_->send({frame.wire(), frame.wire_size()});
    } catch (const Unavailable&) {
        return;  // there is nobody left to release
    }
}

link::Frame LinkClient::frame_for(uint8_t kind, const Bytes& payload) {
    link::Frame frame;
    frame.begin(++sequence_, kind);
    for (const uint8_t byte : payload) frame.put(byte);
    frame.seal();
    return frame;
}

Bytes LinkClient::request(uint8_t kind, const Bytes& payload) {
    if (on_request) on_request({kind, payload});
    if (!ahead_.empty() && (ahead_.front().kind != kind || ahead_.front().payload != payload))
        throw Unforeseen();
    if (!(ahead_.empty() ? ask(frame_for(kind, payload)) : take_reply_sent_ahead()))
        fail("does not answer");
    if (reply_.kind() == link::kRefused)
        throw Refused(name_ + " refused request " + std::to_string(kind));
    return {reply_.payload(), reply_.payload() + reply_.length()};
}

bool LinkClient::ask(const link::Frame& frame) {
    const auto asked_before = std::exchange(last_asked_, channel_->now());
    for (int tries = 0; tries < kTries; ++tries) {
        channel_->send({frame.wire(), frame.wire_size()});
        if (!await_reply(frame.sequence())) continue;
        if (!channel_->is_reliable())
            was_left_waiting_ |= std::chrono::abs(channel_->now() - asked_before) > kChipPatience;
        return true;
    }
    return false;
}

void LinkClient::send_ahead(std::vector<Request> requests) {
    Bytes wire;
    for (Request& request : requests) {
        const link::Frame frame = frame_for(request.kind, request.payload);
        wire.insert(wire.end(), frame.wire(), frame.wire() + frame.wire_size());
        ahead_.push_back(std::move(request));
    }
    try {
        channel_->send(wire);
    } catch (const Stopped&) {
        return;  // its last replies are still to be read, and reading past them throws
    }
}

bool LinkClient::take_reply_sent_ahead() {
    ahead_.pop_front();
    return await_reply(static_cast<uint8_t>(sequence_ - ahead_.size()));
}

void LinkClient::settle() {
    while (!ahead_.empty()) {
        if (!take_reply_sent_ahead()) fail("does not answer");
    }
}

// Noise, live reports and late replies to earlier tries are all passed over.
bool LinkClient::await_reply(uint8_t sequence) {
    using namespace std::chrono;
    std::optional<steady_clock::time_point> deadline;
    reply_.restart();
    for (;;) {
        while (!unread_.empty()) {
            const uint8_t byte = unread_.front();
            unread_ = unread_.subspan(1);
            if (reply_.receive(byte) && reply_.sequence() == sequence &&
                (reply_.kind() == link::kDone || reply_.kind() == link::kRefused)) {
                return true;
            }
        }
        const auto now = steady_clock::now();
        if (!deadline) deadline = now + patience_;
        if (now >= *deadline) return false;
        unread_ =
            std::span(inbox_).first(channel_->receive(inbox_, ceil<milliseconds>(*deadline - now)));
    }
}

void LinkClient::start(const Setup& setup) {
    require(setup.game, setup.rules);
    Bytes payload = with_number({index_of(setup.game), option_of(setup, 0), option_of(setup, 1)},
                                setup.seed, 4);
    const Bytes more{setup.rules, option_of(setup, 2), option_of(setup, 3)};
    if (more != Bytes{1, 0, 0}) payload.insert(payload.end(), more.begin(), more.end());
    request(link::kStart, payload);
}

void LinkClient::load(const AnyWorld& world) {
    require(world.game, rules_of(world));
    const Bytes bytes = bytes_of(world);
    write_image(bytes);
    request(link::kLoad, {static_cast<uint8_t>(bytes.size())});
}

Bytes LinkClient::capture() {
    const Bytes size = request(link::kCapture);
    if (size.empty()) fail("sent a malformed reply");
    return read_image(size[0]);
}

std::vector<Event> LinkClient::set(uint8_t field, uint32_t value) {
    return events_from(request(link::kSet, with_number({field}, value, 4)), 0);
}

LinkClient::Advanced LinkClient::advance(Input input, uint64_t ticks, bool may_skip) {
    const Bytes choices{input.buttons, index_of(input.action), may_skip};
    const Bytes reply = request(link::kAdvance, with_number(choices, ticks, link::kTicksBytes));
    const uint64_t left = to_count({reply_.number(0, 4), reply_.number(4, 4)});
    if (reply.size() < link::kTicksBytes || left >= ticks) fail("did not advance");
    return {left, events_from(reply, link::kTicksBytes)};
}

Bytes LinkClient::read_image(size_t size) {
    Bytes image;
    while (image.size() < size) {
        const auto count = static_cast<uint8_t>(std::min(kChunkBytes, size - image.size()));
        const Bytes chunk = request(link::kRead, {static_cast<uint8_t>(image.size()), count});
        if (chunk.size() != count) fail("sent a malformed reply");
        image.insert(image.end(), chunk.begin(), chunk.end());
    }
    return image;
}

void LinkClient::write_image(const Bytes& bytes) {
    for (size_t at = 0; at < bytes.size(); at += kChunkBytes) {
        Bytes chunk{static_cast<uint8_t>(at)};
        for (size_t i = at; i < std::min(at + kChunkBytes, bytes.size()); ++i) {
            chunk.push_back(bytes[i]);
        }
        request(link::kWrite, chunk);
    }
}

void LinkClient::leave_mark(uint8_t offset) { request(link::kWrite, {offset, kMark}); }

void LinkClient::check_mark(uint8_t offset) {
    if (request(link::kRead, {offset, 1}) != Bytes{kMark})
        fail("was reset, and lost what it was given; check its power, and try again");
}

}  // namespace menagerie::native
