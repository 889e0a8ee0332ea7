#ifdef ROUND
enum shape { CIRCLE };
#else
enum shape { SQUARE };
#endif
