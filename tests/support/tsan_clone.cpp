// QProcess starts a child that shares its parent's memory until exec(), and the thread sanitizer aborts at that.
// Linked into its builds, this gives the child a copy, as fork() does.
#include <linux/sched.h>

// NOLINTBEGIN(bugprone-reserved-identifier, readability-identifier-naming): the sanitizer's name.
extern "C" int __interceptor_clone(int (*run)(void*), void* stack, int flags, void* argument, int* parentId, void* tls,
                                   int* childId);
// NOLINTEND(bugprone-reserved-identifier, readability-identifier-naming)

extern "C" int clone(int (*run)(void*), void* stack, int flags, void* argument, int* parentId, void* tls,
                     int* childId) {
    return __interceptor_clone(run, stack, flags & ~CLONE_VM, argument, parentId, tls, childId);
}
