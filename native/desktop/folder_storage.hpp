// The desktop's Storage: a folder of text files.
#pragma once

#include <filesystem>
#include <memory>

#include "app/storage/storage.hpp"

namespace menagerie::native {

// Each text is the file NAME.txt in `folder`, which is made when it is first needed.
std::unique_ptr<app::Storage> folder_storage(std::filesystem::path folder);

}  // namespace menagerie::native
