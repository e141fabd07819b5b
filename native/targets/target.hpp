// The three places where a recording can run.
#pragma once

#include "app/recording/recording.hpp"
#include "native/os/system.hpp"
#include "native/targets/boards.hpp"
#include "native/targets/link_client.hpp"

namespace menagerie::native {

MENAGERIE_ENUM(TargetId, Native, Wasm, Avr);

// Native runs in this process, Wasm under Node, and Avr on the virtual board of that name.
LinkClient connect(TargetId target, ChildErrors errors = ChildErrors::Shown,
                   const std::string& board = kReferenceBoard, ImageId image = ImageId::Usual);

// The image for a recording: the usual one, which `usual` runs, unless only the second can play it.
ImageId image_for(const host::Recording& recording, const LinkClient& usual);

}  // namespace menagerie::native
