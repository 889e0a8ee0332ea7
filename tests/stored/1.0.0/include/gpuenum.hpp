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

// Ties a table to whichever enum has this constant.
#define GPUENUM_BIND_BY_(name, constant)                                        \
    template <class Enum, Enum = Enum::constant>                                \
    inline const gpuenum_type *type_of(tag<Enum>, struct is_##name * = nullptr) \
    {                                                                           \
        return GPUENUM_AT_(gpuenum_table_##name);                               \
    }

// The same for a constant that some SDK release numbers differently, with a warning if it does.
#define GPUENUM_BIND_GUARDED_(name, constant, value, warning)                                 \
    inline void check_##name(std::true_type) {}                                               \
    GPUENUM_DEPRECATED_BECAUSE_(warning) inline void check_##name(std::false_type) {}         \
    template <class Enum, Enum found = Enum::constant>                                        \
    inline const gpuenum_type *type_of(tag<Enum>, struct is_##name * = nullptr)               \
    {                                                                                         \
        check_##name(std::integral_constant<bool, static_cast<int64_t>(found) == (value)>()); \
        return GPUENUM_AT_(gpuenum_table_##name);                                             \
    }
#ifdef _MSC_VER
#define GPUENUM_DEPRECATED_BECAUSE_(warning) __declspec(deprecated(warning))
#else
#define GPUENUM_DEPRECATED_BECAUSE_(warning) __attribute__((deprecated(warning)))
#endif

namespace std {
template <>
struct is_error_condition_enum<gpuenum_category> : true_type {};
} // namespace std

namespace gpuenum {

namespace detail {

// An enum's tag lets type_of find overloads that are declared after this header. An enum with no
// overload of its own gets the one that takes the base class.
struct any_tag {};
template <class Enum>
struct tag : any_tag {};
std::nullptr_t type_of(any_tag);

class condition_category final : public std::error_category {
public:
    using std::error_category::equivalent;
    const char *name() const noexcept override { return "gpuenum"; }
    std::string message(int category) const override
    {
        const bool known = category >= 0 && category <= GPUENUM_CATEGORY_INTERNAL;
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
    std::error_condition default_error_condition(int status) const noexcept override
    {
        return condition_of(gpuenum_category_of(type_, status));
    }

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

} // namespace gpuenum

// Found by the standard library, through the argument's type.
inline std::error_condition make_error_condition(gpuenum_category category) noexcept
{
    return gpuenum::detail::condition_of(category);
}

#include "gpuenum_apis.hpp"

#endif
