// Our strings are UTF-8, and std::filesystem::path::string() gives UTF-8. But the library of
// GCC 12.2 reads a string that becomes a path as Latin-1. Rather than convert at every such place,
// native/CMakeLists.txt has the linker send the library's conversion here.
#include <utf8/unchecked.h>

#include <locale>

namespace menagerie::native {

// The parameters are those of std::codecvt<wchar_t, char, std::mbstate_t>::do_in().
std::codecvt_base::result widen_path(
    const void* facet, std::mbstate_t& state, const char* from, const char* from_end,
    const char*& from_next, wchar_t* to, const wchar_t* to_end,
    wchar_t*& to_next) asm("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

std::codecvt_base::result widen_path(const void* /*facet*/, std::mbstate_t& /*state*/,
                                     const char* from, const char* from_end, const char*& from_next,
                                     wchar_t* to, const wchar_t* to_end, wchar_t*& to_next) {
    from_next = from;
    to_next = to;
    if (!utf8::is_valid(from, from_end)) return std::codecvt_base::error;
    // A text never has more UTF-16 units than UTF-8 bytes.
    if (to_end - to < from_end - from) return std::codecvt_base::partial;
    from_next = from_end;
    to_next = utf8::unchecked::utf8to16(from, from_end, to);
    return std::codecvt_base::ok;
}

}  // namespace menagerie::native
