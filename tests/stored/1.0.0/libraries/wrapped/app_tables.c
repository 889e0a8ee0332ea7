/* The enums and flags of app. Written by gpuenum-gen; do not edit. */
#include "gpuenum_table.h"

#include "app_tables.h"
#ifdef __has_include
#if __has_include("app_docs.def")
#include "app_docs.def"
#endif
#endif

/* A constant is X(T, value, name, traits, hash of the name, gap after it in the index). */

/* type VkOwnFormat */
#define GPUENUM_VALUES_VkOwnFormat(X, T) \
    X(T, 1, VK_OWN_RED, VALUE, 0x692c, 0) \

#ifndef GPUENUM_DOCS_VkOwnFormat
#define GPUENUM_DOCS_VkOwnFormat(X, T)
#endif
#define GPUENUM_TEXTS_VkOwnFormat(X, T) \
    GPUENUM_DOCS_VkOwnFormat(X, T) \

GPUENUM_TABLE_(VkOwnFormat, "VkOwnFormat", "app", ENUM, int32_t, 1, 1,
    GPUENUM_VALUES_VkOwnFormat, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_VkOwnFormat);

/* type VkResult */
#define GPUENUM_VALUES_VkResult(X, T) \
    X(T, -4, VK_OWN_ERROR, VALUE, 0x6e4b, 0) \
    X(T, 0, VK_SUCCESS, VALUE, 0x465c, 0) \

#ifndef GPUENUM_DOCS_VkResult
#define GPUENUM_DOCS_VkResult(X, T)
#endif
#define GPUENUM_TEXTS_VkResult(X, T) \
    GPUENUM_DOCS_VkResult(X, T) \

GPUENUM_TABLE_(VkResult, "VkResult", "app", ENUM, int32_t, -4, 1,
    GPUENUM_VALUES_VkResult, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_VkResult);

/* type anonymous_HSA_OWN_SIZE */
#define GPUENUM_VALUES_anonymous_HSA_OWN_SIZE(X, T) \
    X(T, 8, HSA_OWN_SIZE, VALUE, 0x597d, 0) \

#ifndef GPUENUM_DOCS_anonymous_HSA_OWN_SIZE
#define GPUENUM_DOCS_anonymous_HSA_OWN_SIZE(X, T)
#endif
#define GPUENUM_TEXTS_anonymous_HSA_OWN_SIZE(X, T) \
    GPUENUM_DOCS_anonymous_HSA_OWN_SIZE(X, T) \

GPUENUM_TABLE_(anonymous_HSA_OWN_SIZE, "anonymous_HSA_OWN_SIZE", "app", ENUM, int32_t, 8, 1,
    GPUENUM_VALUES_anonymous_HSA_OWN_SIZE, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_anonymous_HSA_OWN_SIZE);

/* type anonymous_HSA_STATUS_OWN_FAULT */
#define GPUENUM_VALUES_anonymous_HSA_STATUS_OWN_FAULT(X, T) \
    X(T, 43, HSA_STATUS_OWN_FAULT, VALUE, 0x6d7b, 0) \

#ifndef GPUENUM_DOCS_anonymous_HSA_STATUS_OWN_FAULT
#define GPUENUM_DOCS_anonymous_HSA_STATUS_OWN_FAULT(X, T)
#endif
#define GPUENUM_TEXTS_anonymous_HSA_STATUS_OWN_FAULT(X, T) \
    GPUENUM_DOCS_anonymous_HSA_STATUS_OWN_FAULT(X, T) \

GPUENUM_TABLE_(anonymous_HSA_STATUS_OWN_FAULT, "anonymous_HSA_STATUS_OWN_FAULT", "app", ENUM, int32_t, 43, 1,
    GPUENUM_VALUES_anonymous_HSA_STATUS_OWN_FAULT, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_anonymous_HSA_STATUS_OWN_FAULT);

/* type app_macros */
#define GPUENUM_VALUES_app_macros(X, T) \
    X(T, 16, VK_OWN_LIMIT, VALUE, 0x0521, 0) \

#ifndef GPUENUM_DOCS_app_macros
#define GPUENUM_DOCS_app_macros(X, T)
#endif
#define GPUENUM_TEXTS_app_macros(X, T) \
    GPUENUM_DOCS_app_macros(X, T) \

GPUENUM_TABLE_(app_macros, "app_macros", "app", ENUM, int32_t, 16, 1,
    GPUENUM_VALUES_app_macros, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_app_macros);

/* type app_mode */
#define GPUENUM_VALUES_app_mode(X, T) \
    X(T, 0, APP_FAST, VALUE, 0x4251, 0) \

#ifndef GPUENUM_DOCS_app_mode
#define GPUENUM_DOCS_app_mode(X, T)
#endif
#define GPUENUM_TEXTS_app_mode(X, T) \
    GPUENUM_DOCS_app_mode(X, T) \

GPUENUM_TABLE_(app_mode, "app_mode", "app", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_app_mode, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_app_mode);

/* type hsa_own_device_t */
#define GPUENUM_VALUES_hsa_own_device_t(X, T) \
    X(T, 0, HSA_OWN_CPU, VALUE, 0x7806, 0) \

#ifndef GPUENUM_DOCS_hsa_own_device_t
#define GPUENUM_DOCS_hsa_own_device_t(X, T)
#endif
#define GPUENUM_TEXTS_hsa_own_device_t(X, T) \
    GPUENUM_DOCS_hsa_own_device_t(X, T) \

GPUENUM_TABLE_(hsa_own_device_t, "hsa_own_device_t", "app", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_hsa_own_device_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hsa_own_device_t);

/* type hsa_status_t */
#define GPUENUM_VALUES_hsa_status_t(X, T) \
    X(T, 0, HSA_STATUS_SUCCESS, VALUE, 0x7b9a, 0) \

#ifndef GPUENUM_DOCS_hsa_status_t
#define GPUENUM_DOCS_hsa_status_t(X, T)
#endif
#define GPUENUM_TEXTS_hsa_status_t(X, T) \
    GPUENUM_DOCS_hsa_status_t(X, T) \

GPUENUM_TABLE_(hsa_status_t, "hsa_status_t", "app", ENUM, int32_t, 0, 1,
    GPUENUM_VALUES_hsa_status_t, GPUENUM_NONE_, GPUENUM_NONE_,
    GPUENUM_TEXTS_hsa_status_t);
