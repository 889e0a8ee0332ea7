/* Macros that check a call's status and report a failure. They work with any status type whose
 * success is 0, and evaluate the call and `status` once. `type` is written as for GPUENUM(). In
 * C++, a call that returns an enum with a table of its own is reported by that table.
 *
 *   GPUENUM_CHECK(type, call)                   reports a failure and yields the status
 *   GPUENUM_TRY(type, status, action, call)     sets `status`; on failure reports and runs `action`
 *   GPUENUM_CHECK_EXCEPT(type, (codes), call)   the same two, but the listed codes are not failures
 *   GPUENUM_TRY_EXCEPT(type, (codes), status, action, call)
 *
 * Each has a form that ends in _AS and takes, after `type`, the text to report for the call. It is
 * for a macro of your own, which would pass the call on with NULL and the like already expanded:
 *
 *   #define CHECK(...) GPUENUM_CHECK_AS(cl_status, #__VA_ARGS__, __VA_ARGS__)
 *
 * The action may be goto, return or any call, but not break or continue, which stay in the macro.
 * Define these before including this header to change the report:
 *
 *   GPUENUM_LOGGER    a function void(void *context, const gpuenum_report *)
 *   GPUENUM_CONTEXT   its first argument: an expression, evaluated where the check is written
 *   GPUENUM_SILENT    no report, and no strings linked in
 */
#ifndef GPUENUM_CHECK_H
#define GPUENUM_CHECK_H

#include "gpuenum.h"

#include <errno.h>
#include <stdio.h>

#ifdef __cplusplus
#include <initializer_list>
#if !defined(GPUENUM_SILENT) && defined(__has_include)
#if __has_include("gpuenum.hpp") /* a vendored copy may go without */
#include "gpuenum.hpp"
#define GPUENUM_BY_TYPE_
#endif
#endif
#endif

typedef struct gpuenum_report {
    const char *file;
    int line;
    const char *call; /* as written */
    const gpuenum_type *type;
    int64_t status;
    const char *name;    /* never NULL */
    const char *summary; /* never NULL; empty if the code has no note */
    const char *doc;     /* never NULL; the header's comment, or empty if the tables lack it */
} gpuenum_report;

#define GPUENUM_CHECK(type, ...) GPUENUM_YIELD_(GPUENUM_SITE_(type, #__VA_ARGS__), (0), __VA_ARGS__)
#define GPUENUM_CHECK_EXCEPT(type, codes, ...) \
    GPUENUM_YIELD_(GPUENUM_SITE_(type, #__VA_ARGS__), codes, __VA_ARGS__)

#define GPUENUM_TRY(type, status, action, ...) \
    GPUENUM_TRY_(GPUENUM_SITE_(type, #__VA_ARGS__), (0), (status), (action), __VA_ARGS__)
#define GPUENUM_TRY_EXCEPT(type, codes, status, action, ...) \
    GPUENUM_TRY_(GPUENUM_SITE_(type, #__VA_ARGS__), codes, (status), (action), __VA_ARGS__)

#define GPUENUM_CHECK_AS(type, text, ...) \
    GPUENUM_YIELD_(GPUENUM_SITE_(type, text), (0), __VA_ARGS__)
#define GPUENUM_CHECK_EXCEPT_AS(type, text, codes, ...) \
    GPUENUM_YIELD_(GPUENUM_SITE_(type, text), codes, __VA_ARGS__)
#define GPUENUM_TRY_AS(type, text, status, action, ...) \
    GPUENUM_TRY_(GPUENUM_SITE_(type, text), (0), (status), (action), __VA_ARGS__)
#define GPUENUM_TRY_EXCEPT_AS(type, text, codes, status, action, ...) \
    GPUENUM_TRY_(GPUENUM_SITE_(type, text), codes, (status), (action), __VA_ARGS__)

/* The rest is private. */

#ifdef GPUENUM_HIDDEN_
#pragma GCC visibility push(hidden)
#endif

#ifdef __cplusplus
#define GPUENUM_INLINE_ inline
#define GPUENUM_NULL_ nullptr
#else
#define GPUENUM_INLINE_ static inline
#define GPUENUM_NULL_ NULL
#endif

#if defined(__GNUC__) && defined(__cplusplus)
#define GPUENUM_COLD_ inline __attribute__((cold, noinline))
#elif defined(__GNUC__)
#define GPUENUM_COLD_ static __attribute__((cold, noinline, unused))
#else
#define GPUENUM_COLD_ GPUENUM_INLINE_
#endif

#ifndef GPUENUM_LOGGER
#define GPUENUM_LOGGER gpuenum_log_
#endif
#ifndef GPUENUM_CONTEXT
#define GPUENUM_CONTEXT GPUENUM_NULL_
#endif

typedef void gpuenum_logger_(void *context, const gpuenum_report *report);

/* Where a check is written, as a bracketed list of arguments. When silent it is a constant that
 * names the type, so that a misspelling still fails to compile. */
#ifdef GPUENUM_SILENT
#define GPUENUM_SITE_(type, call) (sizeof GPUENUM(type))
#define GPUENUM_SITE_PARAMETERS_ size_t gpuenum_site_
#define GPUENUM_SITE_ARGUMENTS_ gpuenum_site_
#define GPUENUM_REPORT_(status) (void)gpuenum_site_
#else
#define GPUENUM_SITE_(type, call) \
    (GPUENUM_LOGGER, GPUENUM_CONTEXT, GPUENUM(type), __FILE__, __LINE__, call)
#define GPUENUM_SITE_PARAMETERS_                                                            \
    gpuenum_logger_ *logger_, void *context_, const gpuenum_type *type_, const char *file_, \
        int line_, const char *call_
#define GPUENUM_SITE_ARGUMENTS_ logger_, context_, type_, file_, line_, call_
#define GPUENUM_REPORT_(status) gpuenum_report_(GPUENUM_SITE_ARGUMENTS_, status)

/* The line is composed first, so that reports from several threads do not interleave. */
GPUENUM_INLINE_ void gpuenum_log_(void *context_, const gpuenum_report *report_)
{
    char status_[160];
    char line_[1280];
    const char *verb_ = "failed:";
    const char *about_ = *report_->summary ? report_->summary : report_->doc;
    int length_ = 0;
    while (length_ < 250 && about_[length_] && about_[length_] != '\n')
        length_++;
#ifndef GPUENUM_WITHOUT_NOTES_
    if (gpuenum_category_of(report_->type, report_->status) == GPUENUM_CATEGORY_INFORMATION)
        verb_ = "returned";
#endif
    (void)context_;
    gpuenum_format(status_, sizeof status_, report_->type, report_->status);
    snprintf(line_, sizeof line_, "%.300s:%d: %.500s %s %s%s%.*s\n", report_->file, report_->line,
             report_->call, verb_, status_, *about_ ? ": " : "", length_, about_);
    fputs(line_, stderr);
}

GPUENUM_COLD_ void gpuenum_report_(GPUENUM_SITE_PARAMETERS_, int64_t status_)
{
    const int errno_ = errno;
    const char *summary_ = gpuenum_summary(type_, status_);
    const char *doc_ = gpuenum_doc(type_, status_);
    const gpuenum_report report_ = {file_,
                                    line_,
                                    call_,
                                    type_,
                                    status_,
                                    gpuenum_name(type_, status_),
                                    summary_ ? summary_ : "",
                                    doc_ ? doc_ : ""};
    logger_(context_, &report_);
    errno = errno_;
}
#endif

/* A 32-bit code may come with either sign. */
GPUENUM_INLINE_ bool gpuenum_same_(int64_t code_, int64_t status_)
{
    const int64_t turn_ = INT64_C(1) << 32;
    if (code_ < 0 && code_ >= INT32_MIN && status_ == code_ + turn_)
        return true;
    return status_ == code_ || (code_ > INT32_MAX && code_ < turn_ && status_ == code_ - turn_);
}

GPUENUM_INLINE_ bool gpuenum_failed_(GPUENUM_SITE_PARAMETERS_, const int64_t *codes_, size_t count_,
                                     int64_t status_)
{
    if (status_ == 0)
        return false;
    for (size_t i_ = 0; i_ < count_; i_++)
        if (gpuenum_same_(codes_[i_], status_))
            return false;
    GPUENUM_REPORT_(status_);
    return true;
}

#define GPUENUM_OPEN_(...) __VA_ARGS__

#ifdef __cplusplus

struct gpuenum_code_ {
    template <class Code_>
    gpuenum_code_(Code_ code_) : value_(static_cast<int64_t>(code_))
    {}
    int64_t value_;
};

template <class Status_>
inline bool gpuenum_failed_(GPUENUM_SITE_PARAMETERS_, std::initializer_list<gpuenum_code_> codes_,
                            Status_ status_)
{
    const int64_t value_ = static_cast<int64_t>(status_);
    if (value_ == 0)
        return false;
    for (const gpuenum_code_ &code_ : codes_)
        if (gpuenum_same_(code_.value_, value_))
            return false;
#ifdef GPUENUM_BY_TYPE_
    type_ = gpuenum::detail::type_or<Status_>(type_, 0);
#endif
    GPUENUM_REPORT_(value_);
    return true;
}

/* A status type may be [[nodiscard]], as HIP's is. That holds for what a call returns, but not for
 * a member of it. */
template <class Status_>
struct gpuenum_checked_ {
    Status_ status_;
};

template <class Status_>
inline gpuenum_checked_<Status_> gpuenum_yield_(GPUENUM_SITE_PARAMETERS_,
                                                std::initializer_list<gpuenum_code_> codes_,
                                                Status_ status_)
{
    gpuenum_failed_(GPUENUM_SITE_ARGUMENTS_, codes_, status_);
    return {status_};
}

#define GPUENUM_KEEP_(status, ...)                 \
    const auto gpuenum_result_ = (__VA_ARGS__);    \
    (void)(false && gpuenum_code_(status).value_); \
    status = gpuenum_result_
#define GPUENUM_CODES_(...) \
    {                       \
        __VA_ARGS__         \
    }
#define GPUENUM_YIELD_(site, codes, ...) \
    gpuenum_yield_(GPUENUM_OPEN_ site, GPUENUM_CODES_ codes, (__VA_ARGS__)).status_

#else

static inline int64_t gpuenum_yield_(GPUENUM_SITE_PARAMETERS_, const int64_t *codes_, size_t count_,
                                     int64_t status_)
{
    gpuenum_failed_(GPUENUM_SITE_ARGUMENTS_, codes_, count_, status_);
    return status_;
}

#define GPUENUM_CODES_(...) \
    (const int64_t[]){__VA_ARGS__}, sizeof((const int64_t[]){__VA_ARGS__}) / sizeof(int64_t)
#ifdef __GNUC__
#define GPUENUM_KEEP_(status, ...)                                          \
    const __typeof__((void)0, __VA_ARGS__) gpuenum_result_ = (__VA_ARGS__); \
    (void)(0 && status);                                                    \
    status = gpuenum_result_
#define GPUENUM_YIELD_(site, codes, ...)                                                    \
    __extension__({                                                                         \
        (__typeof__((__VA_ARGS__)))gpuenum_yield_(GPUENUM_OPEN_ site, GPUENUM_CODES_ codes, \
                                                  (__VA_ARGS__));                           \
    })
#else
#define GPUENUM_KEEP_(status, ...) const int64_t gpuenum_result_ = (status = (__VA_ARGS__))
#define GPUENUM_YIELD_(site, codes, ...) \
    ((int)gpuenum_yield_(GPUENUM_OPEN_ site, GPUENUM_CODES_ codes, (__VA_ARGS__)))
#endif

#endif

/* It is the call's own result that is checked, since `status` may have another type. KEEP_ also
 * reads `status`, in code that never runs, or compilers would call it unused. */
#define GPUENUM_TRY_(site, codes, status, action, ...)                                       \
    do {                                                                                     \
        {                                                                                    \
            GPUENUM_KEEP_(status, __VA_ARGS__);                                              \
            if (!gpuenum_failed_(GPUENUM_OPEN_ site, GPUENUM_CODES_ codes, gpuenum_result_)) \
                break;                                                                       \
        }                                                                                    \
        GPUENUM_OPEN_ action;                                                                \
    } while (0)

#ifdef GPUENUM_HIDDEN_
#pragma GCC visibility pop
#endif

#endif
