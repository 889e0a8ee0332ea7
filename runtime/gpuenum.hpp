// gpuenum for C++11: names chosen by the argument's type, std::error_code, and a throwing check.
//
// No vendor type is declared here. An enum is recognised by one of its own constants, so this
// header may come before or after the SDK's. OpenCL's statuses are plain integers: write
// gpuenum::cl_status(err).
#ifndef GPUENUM_HPP
#define GPUENUM_HPP

#include "gpuenum.h"

#include <cstring>
#include <string>
#include <system_error>
#include <type_traits>

// Ties an enum to the table GPUENUM(name). Only scoped or nested enums of your own need it.
#define GPUENUM_BIND(Enum, name)                  \
    namespace gpuenum { namespace detail {        \
    inline const gpuenum_type *type_of(tag<Enum>) \
    {                                             \
        return GPUENUM(name);                     \
    }                                             \
    }}

// Ties the global, unscoped enum that has both of these constants to the table that follows. `rank`
// is `tag` for a user's tables, which thus come before the library's `second_tag`.
#define GPUENUM_BIND_BY_(rank, unique, first, second, ...)                                        \
    template <class Enum_, Enum_ = Enum_::first, Enum_ = Enum_::second, class = if_global<Enum_>> \
    inline const gpuenum_type *type_of(rank<Enum_>, struct unique##_##first##_ * = nullptr)       \
    {                                                                                             \
        return __VA_ARGS__;                                                                       \
    }

// A tie may come before the SDK's version macros, so it tells editions apart by the enum's own
// constants. A probe gives one's value, or INT64_MIN if the enum lacks it.
#define GPUENUM_PROBE_(probe)        \
    constexpr int64_t probe(any_tag) \
    {                                \
        return INT64_MIN;            \
    }
#define GPUENUM_PROBE_FINDS_(probe, constant)              \
    template <class Enum_, Enum_ found_ = Enum_::constant> \
    constexpr int64_t probe(tag<Enum_>)                    \
    {                                                      \
        return static_cast<int64_t>(found_);               \
    }
#define GPUENUM_HAS_(probe, number) \
    std::integral_constant<bool, probe(tag<Enum_>()) == (number)>::value

#ifdef GPUENUM_HIDDEN_
#pragma GCC visibility push(hidden)
#endif

#ifndef GPUENUM_WITHOUT_NOTES_
namespace std {
template <>
struct is_error_condition_enum<gpuenum_category> : true_type {};
} // namespace std
#endif

namespace gpuenum {

namespace detail {

// An enum's tag lets type_of find overloads that are declared after this header. An enum with no
// overload of its own gets the one that takes the nearest base class.
struct any_tag {};
template <class Enum>
struct second_tag : any_tag {};
template <class Enum>
struct tag : second_tag<Enum> {};
std::nullptr_t type_of(any_tag);

// Counts "::", other than after an unnamed namespace. It halves the text to keep the depth low.
constexpr int count_scopes(const char *at, size_t length)
{
    return length > 1
               ? count_scopes(at, length / 2) + count_scopes(at + length / 2, length - length / 2)
               : at[2] == ':' && at[3] == ':' && at[1] != '}' && !(at[0] == 'e' && at[1] == ')');
}

// Only the compiler's own spelling of a type shows whether it is in a class or a namespace.
template <class Type>
constexpr int scopes_in_name()
{
#if defined(__clang__) || (defined(__GNUC__) && __GNUC__ >= 9)
    return count_scopes(__PRETTY_FUNCTION__, sizeof __PRETTY_FUNCTION__ - 3);
#else
    return 0;
#endif
}

// Two such enums cannot have a constant of one name, but any other enum can.
template <class Enum>
using if_global = typename std::enable_if<std::is_convertible<Enum, int64_t>::value &&
                                          scopes_in_name<Enum>() == scopes_in_name<int>()>::type;

// The table of a status's own type, or else the one that a check macro was given.
template <class Status>
auto type_or(const gpuenum_type *, int) -> decltype(&*type_of(tag<Status>()))
{
    return type_of(tag<Status>());
}
template <class Status>
const gpuenum_type *type_or(const gpuenum_type *given, long)
{
    return given;
}

#ifndef GPUENUM_WITHOUT_NOTES_
class condition_category final : public std::error_category {
public:
    using std::error_category::equivalent;
    const char *name() const noexcept override { return "gpuenum"; }
    std::string message(int category) const override
    {
        const bool known = category >= 0 && category <= GPUENUM_CATEGORY_INFORMATION;
        return gpuenum_category_name(static_cast<gpuenum_category>(known ? category : 0));
    }
    // By name, since each DLL and each vendored copy has an instance of its own.
    bool equivalent(const std::error_code &code, int category) const noexcept override
    {
        const std::error_condition condition = code.default_error_condition();
        return condition.value() == category &&
               std::strcmp(condition.category().name(), name()) == 0;
    }
};

inline std::error_condition condition_of(gpuenum_category category) noexcept
{
    static const condition_category instance{};
    return {category, instance};
}
#endif

inline std::string format(const gpuenum_type *type, int64_t value)
{
    std::string text(gpuenum_format(nullptr, 0, type, value) + 1, '\0');
    text.resize(gpuenum_format(&text[0], text.size(), type, value));
    return text;
}

class status_category final : public std::error_category {
public:
    explicit status_category(const gpuenum_type *type) noexcept : type_(type) {}
    const char *name() const noexcept override { return gpuenum_type_name(type_); }
    std::string message(int status) const override
    {
        const char *summary = gpuenum_summary(type_, status);
        return format(type_, status) + (summary ? ": " : "") + (summary ? summary : "");
    }
#ifndef GPUENUM_WITHOUT_NOTES_
    std::error_condition default_error_condition(int status) const noexcept override
    {
        return condition_of(gpuenum_category_of(type_, status));
    }
#endif

private:
    const gpuenum_type *type_;
};

} // namespace detail

// The table of an enum, for the functions of gpuenum.h.
template <class Enum>
const gpuenum_type *type()
{
    static_assert(!std::is_same<decltype(type_of(detail::tag<Enum>())), std::nullptr_t>::value,
                  "gpuenum has no table for this type. For OpenCL write gpuenum::cl_status(err). "
                  "A vendored copy may need more APIS or TYPES. "
                  "For an enum of your own, include its _tables.hpp or use GPUENUM_BIND.");
    return type_of(detail::tag<Enum>());
}

template <class Enum>
const char *name(Enum value)
{
    return gpuenum_name(type<Enum>(), static_cast<int64_t>(value));
}

template <class Enum>
std::string format(Enum value)
{
    return detail::format(type<Enum>(), static_cast<int64_t>(value));
}

template <class Status>
const char *summary(Status status)
{
    return gpuenum_summary(type<Status>(), static_cast<int64_t>(status));
}

#ifndef GPUENUM_WITHOUT_NOTES_
template <class Status>
const char *hint(Status status)
{
    return gpuenum_hint(type<Status>(), static_cast<int64_t>(status));
}

template <class Status>
gpuenum_category category(Status status)
{
    return gpuenum_category_of(type<Status>(), static_cast<int64_t>(status));
}

template <class Status>
bool is_sticky(Status status)
{
    return gpuenum_is_sticky(type<Status>(), static_cast<int64_t>(status));
}
#endif

template <class Status>
const std::error_category &error_category()
{
    static const detail::status_category instance(type<Status>());
    return instance;
}

// The result compares equal to its gpuenum_category.
template <class Status>
std::error_code error_code(Status status)
{
    return {static_cast<int>(status), error_category<Status>()};
}

#if defined(__cpp_exceptions) || defined(__EXCEPTIONS) || defined(_CPPUNWIND)
// Throws std::system_error unless the status is 0. `what` starts the message.
template <class Status>
void check(Status status, const char *what = nullptr)
{
    if (static_cast<int64_t>(status) == 0)
        return;
    if (what)
        throw std::system_error(error_code(status), what);
    throw std::system_error(error_code(status));
}
#endif

} // namespace gpuenum

#ifndef GPUENUM_WITHOUT_NOTES_
// Found by the standard library, through the argument's type.
inline std::error_condition make_error_condition(gpuenum_category category) noexcept
{
    return gpuenum::detail::condition_of(category);
}
#endif

#include "gpuenum_apis.hpp"
#if defined(__has_include) && !defined(GPUENUM_VENDORED_)
#if __has_include(<gpuenum_own.hpp>)
#include <gpuenum_own.hpp>
#endif
#endif

#ifdef GPUENUM_HIDDEN_
#pragma GCC visibility pop
#endif

#endif
