// What the tests of saving share: a Storage in memory that can be made to fail, and stored texts.
#pragma once

#include <doctest/doctest.h>
#include <map>

#include "app/storage/sealed_text.hpp"
#include "app/storage/storage.hpp"
#include "tests/support/files.hpp"

namespace menagerie::app {

struct MemoryStorage final : Storage {
    host::Result<std::optional<std::string>> read(const std::string& name) override {
        if (unreadable) return host::Failure{"blocked"};
        if (texts.count(name) == 0) return std::optional<std::string>();
        return std::optional(texts[name]);
    }
    Trouble write(const std::string& name, const std::string& text) override {
        if (writes_left == 0 || (!refused.empty() && name.starts_with(refused))) return "full";
        --writes_left;
        texts[name] = text;
        return "";
    }
    Trouble rename(const std::string& from, const std::string& to) override {
        Trouble trouble = write(to, texts.at(from));
        if (trouble.empty()) texts.erase(from);
        return trouble;
    }
    Trouble remove(const std::string& name) override {
        texts.erase(name);
        return "";
    }
    std::vector<std::string> names() override {
        std::vector<std::string> all;
        all.reserve(texts.size());
        for (const auto& entry : texts) all.push_back(entry.first);
        return all;
    }
    std::string place_of(const std::string& name) override { return '<' + name + '>'; }

    std::map<std::string, std::string> texts;
    size_t writes_left = SIZE_MAX;
    std::string refused;  // how the names begin that there is no room for
    bool unreadable = false;
};

inline std::string sample(const std::string& name) {
    return test::read_file(MENAGERIE_SOURCE_DIR "/tests/samples/" + name);
}

// Changes a stored text and mends its checksum.
inline std::string resealed(const std::string& text, const std::string& from,
                            const std::string& to) {
    REQUIRE(text.find(from) != std::string::npos);
    return sealed(test::replaced(text.substr(0, text.rfind("check ")), from, to));
}

inline bool has(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

}  // namespace menagerie::app
