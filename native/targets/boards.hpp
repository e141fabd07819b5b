// The boards that there is firmware for, and their images, by the names that --board and --image
// take.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace menagerie::native {

inline constexpr char kReferenceBoard[] = "atmega32";

const std::vector<std::string>& board_names();

// The name as it is in board_names(). Throws BadInput, with the likeliest one.
std::string board_called(const std::string& word);
// The same, but it also refuses a board that has no serial link.
std::string linked_board_called(const std::string& word);

// A program whose games do not all fit a board may have a second image for it.
enum class ImageId : uint8_t { Usual, Second };

// Throws BadInput, with the names that there are.
ImageId image_called(const std::string& word);
// Whether the second image holds every version of the game with this name.
bool second_image_holds(const std::string& game);

}  // namespace menagerie::native
