// C and C++. The names are odd, as a program's macros may redefine any plain word that a probe uses.
#include "ui/judge/source_language.h"

namespace knightline::ui {

namespace {

constexpr const char* kCommonRuntime = R"(#include <stdio.h>
#include <stdlib.h>
static FILE* knightline_file;
static int knightline_left[4096], knightline_settings[4], knightline_events;

static void knightline_finish(void) {
    fprintf(knightline_file, "#%d\n", knightline_events);
    fflush(knightline_file);
}

__attribute__((constructor(101))) static void knightline_start(void) {
    char* rest = getenv("@PROBING@");
    int i;
    for (i = 0; rest[0] && rest[1]; ++i) {
        const int number = (int)strtol(rest, &rest, 10);
        if (i < 4)
            knightline_settings[i] = number;
        else
            knightline_left[number] = knightline_settings[1];
    }
    knightline_file = fopen("@EVENTS@", "wb");
    atexit(knightline_finish);
}

__attribute__((noinline)) static int knightline_begin(int site) {
    if (++knightline_events <= knightline_settings[0])
        return 0;
    if (knightline_events - knightline_settings[0] > knightline_settings[2]) {
        fputs("!\n", knightline_file);
        exit(0);
    }
    --knightline_left[site];
    fprintf(knightline_file, "%d", site);
    return 1;
}

__attribute__((noinline)) static void knightline_number(double number) {
    if (number > -2e9 && number < 2e9 && number == (int)number)
        fprintf(knightline_file, "%d ", (int)number);
    else
        fprintf(knightline_file, "%.17g ", number);
}

__attribute__((noinline)) static void knightline_end(void) {
    fputc('\n', knightline_file);
    if (knightline_events - knightline_settings[0] <= knightline_settings[3])
        fflush(knightline_file);
}
)";

/// A struct's layout is not known, so its bytes are written as each kind of number that they may hold.
constexpr const char* kCRuntime = R"(
__attribute__((noinline)) static void knightline_bytes(const void* at, size_t size, size_t alignment, int kind) {
    union { signed char c[96]; short s[48]; int i[24]; long long l[12]; float f[24]; double d[12]; } copy;
    size_t i;
    fputc('|', knightline_file);
    if (!at || size > sizeof copy)
        return;
    __builtin_memcpy(&copy, at, size);
    if (kind >= 1 && kind <= 4)
        knightline_number(size == 1 ? copy.c[0] : size == 2 ? copy.s[0] : size == 4 ? copy.i[0] : copy.l[0]);
    if (kind == 8)
        knightline_number(size == 4 ? copy.f[0] : copy.d[0]);
    if (kind != 12)
        return;
    for (i = 0; alignment >= 4 && i < size / 4; ++i)
        knightline_number(copy.i[i]);
    for (i = 0; alignment == 8 && i < size / 8; ++i)
        knightline_number(copy.d[i]);
    for (i = 0; alignment <= 4 && i < size / 2; ++i)
        knightline_number(copy.s[i]);
    for (i = 0; alignment == 4 && i < size / 4; ++i)
        knightline_number(copy.f[i]);
}
#define KNIGHTLINE_PART(...) { __auto_type knightline_part = (__VA_ARGS__); knightline_bytes(&knightline_part, \
    sizeof knightline_part, __alignof__(knightline_part), __builtin_classify_type(knightline_part)); }
#define KNIGHTLINE_POINTEE(pointer) knightline_bytes(pointer, sizeof *(pointer), __alignof__(*(pointer)), 12);
#define KNIGHTLINE_NOTE(site, ...) \
    ({ if (knightline_left[site] && knightline_begin(site)) { __VA_ARGS__ knightline_end(); } })
#define KNIGHTLINE_PASS(site, value, ...) ({ __auto_type knightline_value = value; \
    KNIGHTLINE_NOTE(site, KNIGHTLINE_PART(knightline_value) __VA_ARGS__); knightline_value; })
)";

/// Of the overloads of put(), the one with the highest Rank that takes the type is chosen.
constexpr const char* kCppRuntime = R"(#include <tuple>
#include <type_traits>
namespace knightline_probes {
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
template <int Depth> struct At {
    template <class T> static void write(const T& value) { put(value, Rank<6>()); }
    template <class T> static auto put(const T& value, Rank<6>) ->
        typename std::enable_if<std::is_arithmetic<T>::value || std::is_enum<T>::value>::type {
        knightline_number(static_cast<double>(value));
    }
    template <class T> static auto put(const T& bits, Rank<5>) -> decltype(void(bits.to_ulong())) {
        if (bits.size() <= 32)
            knightline_number(bits.to_ulong());
    }
    template <class T> static auto put(const T& items, Rank<4>) -> decltype(void(items.size()), void(items.begin())) {
        if (items.size() <= (Depth == 0 ? 16 : 4))
            for (const auto& item : items)
                At<Depth + 1>::write(item);
    }
    template <class T> static auto put(const T& tuple, Rank<3>) -> decltype(void(std::tuple_size<T>::value)) {
        elements(tuple, std::integral_constant<int, std::tuple_size<T>::value>());
    }
    template <class T> static auto put(const T& pointer, Rank<2>) -> typename std::enable_if<Depth == 0 &&
        std::is_class<typename std::decay<decltype(*pointer)>::type>::value, decltype(void(pointer == nullptr))>::type {
        if (!(pointer == nullptr))
            At<1>::write(*pointer);
    }
    template <class T> static void put(const T& object, Rank<0>) {@READ_MEMBERS@ }

    template <class T> static void elements(const T&, std::integral_constant<int, 0>) {}
    template <class T, int N> static void elements(const T& tuple, std::integral_constant<int, N>) {
        elements(tuple, std::integral_constant<int, N - 1>());
        using std::get;
        At<Depth + 1>::write(get<N - 1>(tuple));
    }
    template <class T, class Which> static void member(const T&, Which*, ...) {}
@MEMBERS@};
template <> struct At<4> {
    template <class T> static void write(const T&) {}
};
}
template <class... Parts> inline void knightline_note(int site, const Parts&... parts) {
    if (!knightline_left[site] || !knightline_begin(site))
        return;
    const int inOrder[] = {0, (fputc('|', knightline_file), knightline_probes::At<0>::write(parts), 0)...};
    knightline_end();
}
template <class Value, class... Parts> inline Value&& knightline_pass(int site, Value&& value, const Parts&... parts) {
    knightline_note(site, value, parts...);
    return static_cast<Value&&>(value);
}
)";

constexpr const char* kCppMember =
    R"(    template <class T> static auto member(const T& object, std::integral_constant<int, @N@>*, int) -> decltype(void(object.@NAME@)) {
        At<Depth + 1>::write(object.@NAME@);
    }
)";

void includeRuntime(Sources& sources, const QByteArray& runtime) {
    sources.files["knightline_probes.h"] = driverText(kCommonRuntime) + runtime;
    sources.files[sources.own].prepend("#include \"knightline_probes.h\"\n#line 1\n");
}

/// C++ cannot list a struct's members, so each name that the program uses as one is tried on each struct.
void addCppRuntime(Sources& sources, code::Tokens tokens) {
    constexpr qsizetype kMostMembers = 24;
    QByteArrayList names;
    for (std::size_t i = 2; i + 1 < tokens.size() && names.size() < kMostMembers; ++i) {
        const QByteArray name = QByteArrayView(tokens[i].text).toByteArray();
        const bool isMember =
            code::startsWith(tokens.subspan(i - 1), ". $word") || code::startsWith(tokens.subspan(i - 2), "- > $word");
        const bool isType =
            code::startsWith(tokens.subspan(i + 1), "(|{|<|:") && !code::startsWith(tokens.subspan(i + 1), "< $word");
        if (isMember && !isType && tokens[i - 2].text != "." &&
            !code::startsWith(tokens.subspan(i), "long|unsigned|const|template|operator") && !names.contains(name))
            names << name;
    }
    QByteArray members;
    QByteArray reads;
    for (qsizetype i = 0; i < names.size(); ++i) {
        members += QByteArray(kCppMember).replace("@N@", QByteArray::number(i)).replace("@NAME@", names[i]);
        reads +=
            " member(object, static_cast<std::integral_constant<int, " + QByteArray::number(i) + ">*>(nullptr), 0);";
    }
    includeRuntime(sources, QByteArray(kCppRuntime).replace("@READ_MEMBERS@", reads).replace("@MEMBERS@", members));
}

} // namespace

const Probes& cppProbes() {
    static const Probes probes{{.note = "knightline_note(@SITE@@PARTS@)",
                                .pass = "knightline_pass(@SITE@, (@VALUE@)@PARTS@)",
                                .part = ", @VALUE@"},
                               addCppRuntime};
    return probes;
}

const Probes& cProbes() {
    static const Probes probes{{.note = "KNIGHTLINE_NOTE(@SITE@,@PARTS@)",
                                .pass = "KNIGHTLINE_PASS(@SITE@, (@VALUE@),@PARTS@)",
                                .part = " KNIGHTLINE_PART(@VALUE@)",
                                .pointee = " KNIGHTLINE_POINTEE(@VALUE@)"},
                               [](Sources& sources, code::Tokens) { includeRuntime(sources, kCRuntime); }};
    return probes;
}

} // namespace knightline::ui
