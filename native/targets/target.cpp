#include "native/targets/target.hpp"

#include "app/catalog/catalog.hpp"
#include "native/targets/in_process.hpp"
#include "native/targets/paths.hpp"

namespace menagerie::native {

LinkClient connect(TargetId target, ChildErrors errors, const std::string& board, ImageId image) {
    // A child loses no bytes, so its silence can only mean a busy machine or a hang.
    constexpr std::chrono::seconds kPatience{15};
    if (target == TargetId::Wasm) {
        return {"wasm", start_child({"node", wasm_link_script().string()}, errors), kPatience};
    }
    if (target == TargetId::Avr) {
        return {"avr",
                start_child(
                    {board_program().string(), firmware_image(board, own_folder(), image).string(),
                     "--board", board, "--link"},
                    errors),
                kPatience};
    }
    return connect_in_process();
}

ImageId image_for(const host::Recording& recording, const LinkClient& usual) {
    const GameId game = recording.game();
    const uint8_t rules = recording.save ? rules_of(recording.save->world) : recording.setup.rules;
    if (usual.has(game) && usual.newest_rules_of(game) >= rules) return ImageId::Usual;
    return second_image_holds(host::catalog(game).name) ? ImageId::Second : ImageId::Usual;
}

}  // namespace menagerie::native
