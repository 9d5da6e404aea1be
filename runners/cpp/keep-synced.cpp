// Linked into every program. After sync_with_stdio(false), cout would keep its output in a buffer of its own, and lose
// that in a crash. The supervisor can read only stdio's buffer, so this takes the place of the library's function.
namespace std {
struct ios_base {
  static bool sync_with_stdio(bool);
};

__attribute__((weak)) bool ios_base::sync_with_stdio(bool) { return true; }
} // namespace std
