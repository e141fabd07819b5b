#include "native/targets/files.hpp"

#include <cerrno>
#include <cstring>
#include <fstream>
#include <iostream>

namespace menagerie::native {

host::Result<std::string> read_file(const std::filesystem::path& file, size_t most_bytes) {
    std::ifstream opened;
    if (file != "-") opened.open(file, std::ios::binary);
    std::istream& stream = file == "-" ? std::cin : opened;
    const bool is_open = stream.good();
    std::string bytes;
    char block[1 << 16];
    // Growing would copy it. Room that is never written to takes no memory.
    bytes.reserve(most_bytes + sizeof block);
    while (stream && bytes.size() <= most_bytes) {
        stream.read(block, sizeof block);
        bytes.append(block, stream.gcount());
    }
    if (!is_open || stream.bad()) {
        return host::Failure{"cannot read " + file.string() + ": " + std::strerror(errno)};
    }
    return bytes;
}

std::filesystem::path unused_name(const std::filesystem::path& wish) {
    std::filesystem::path name = wish;
    std::error_code ignored;
    for (int number = 2; std::filesystem::exists(name, ignored); ++number) {
        name.replace_filename(wish.stem().string() + '-' + std::to_string(number) +
                              wish.extension().string());
    }
    return name;
}

}  // namespace menagerie::native
