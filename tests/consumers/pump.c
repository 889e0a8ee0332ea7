/* Uses tables from tests/stored/1.0.0/pump.ini as that release documented them, as C or as C++. */
#include "pump.h"
#ifdef __cplusplus
#include "pump_tables.hpp"
#else
#include "pump_tables.h"
#endif
#include <gpuenum_check.h>

#include "expect.h"

static bool formats(const gpuenum_type *type, int64_t value, const char *expected)
{
    char text[100];
    int64_t back = 0;
    gpuenum_format(text, sizeof text, type, value);
    return same(text, expected) && gpuenum_parse(type, text, &back) && back == value;
}

static void use_names(void)
{
    gpuenum_constant constant;
    EXPECT(same(gpuenum_pump_name(PUMP_FULL), "PUMP_NO_MEMORY"));
    EXPECT(same(gpuenum_pump_name(PUMP_STATUS_MAX), "unknown pump_status"));
    EXPECT(same(gpuenum_name(GPUENUM(pump_status), 0xffffffff), "PUMP_BAD_CALL"));
    EXPECT(gpuenum_find(GPUENUM(pump_status), 3, &constant) && constant.retired);
    EXPECT(formats(GPUENUM(pump_speed), 5, "PUMP_FAST (5)"));
    EXPECT(formats(GPUENUM(pump_gear), 1, "unknown pump_gear (1)"));
    EXPECT(formats(GPUENUM(pump_serial), -1, "PUMP_LAST (18446744073709551615)"));
    EXPECT(formats(GPUENUM(pump_open_flags), 0x10000000003, "PUMP_OPEN_HUGE | 0x3"));
    EXPECT(formats(GPUENUM(pump_hose_flags), 0x80000001, "PUMP_HOSE_COLD | PUMP_HOSE_HOT"));
    EXPECT(
        same(gpuenum_doc(GPUENUM(pump_status), PUMP_DRY), "There is no \"water\" at the inlet."));
}

static void use_notes(void)
{
    const gpuenum_type *const type = GPUENUM(pump_status);
    int64_t code = 0;
    EXPECT(gpuenum_summary(type, PUMP_NO_MEMORY) && gpuenum_hint(type, PUMP_NO_MEMORY));
    EXPECT(same(gpuenum_summary(type, PUMP_BAD_CALL), "The pump refused the call"));
    EXPECT(same(gpuenum_hint(type, PUMP_DRY), "Open the inlet valve, then start again."));
    EXPECT(gpuenum_category_of(type, 99) == GPUENUM_CATEGORY_SYSTEM);
    EXPECT(gpuenum_is_sticky(type, PUMP_DRY));
    EXPECT(GPUENUM_CHECK_EXCEPT(pump_status, (PUMP_DRY), PUMP_DRY) == PUMP_DRY);
    EXPECT(gpuenum_translate(GPUENUM(CUresult), 2, type, &code) == GPUENUM_MATCH_EXACT);
    EXPECT(code == PUMP_NO_MEMORY);
    EXPECT(gpuenum_translate(GPUENUM(CUresult), 700, type, &code) == GPUENUM_MATCH_NEAREST);
    EXPECT(code == PUMP_DRY);
    EXPECT(gpuenum_translate(type, -1, type, &code) == GPUENUM_MATCH_EXACT && code == -1);
}

int main(void)
{
    use_names();
    use_notes();
#ifdef __cplusplus
    EXPECT(gpuenum::format(PUMP_FAST) == "PUMP_FAST (5)");
    EXPECT(gpuenum::error_code(PUMP_DRY) == GPUENUM_CATEGORY_DEVICE_FAULT);
#endif
    return verdict();
}
