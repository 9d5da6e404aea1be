/* An edit or an unset variable can make a loop endless. It is stopped long before its time is up. */
#define __BOGGLE_STEP (++__boggle_steps > __boggle_most_steps ? __builtin_trap() : (void)0)
#define while(...) while (__BOGGLE_STEP, (__VA_ARGS__))
#define for(...) for (__VA_ARGS__) if (__BOGGLE_STEP, 0) {} else
#define goto if (__BOGGLE_STEP, 0) {} else goto
