// RUN: %clang_cc1 -triple amdgcn-amd-amdhsa -finclude-default-header -fdeclare-opencl-builtins -fsyntax-only -target-cpu gfx900 -cl-std=CL2.0 -verify %s

void pipes(read_only pipe int in, write_only pipe int out, int *i, float *x) {
  reserve_id_t id = reserve_read_pipe(in, 2);
  read_pipe(in, id, 1, i);
  commit_read_pipe(in, id);
  write_pipe(out, i);
  write_pipe(in, i);        // expected-error {{invalid pipe access modifier (expecting write_only)}}
  read_pipe(in, x);         // expected-error {{invalid argument type to function 'read_pipe' (expecting 'int *' having '__generic float *__private')}}
  read_pipe(in, id, i);     // expected-error {{invalid number of arguments to function: 'read_pipe'}}
  get_pipe_num_packets(i);  // expected-error {{first argument to 'get_pipe_num_packets' must be a pipe type}}
}

void spaces(int *any, constant int *fixed) {
  global int *g = to_global(any);
  to_local(fixed); // expected-error {{invalid argument 'fixed' to function: 'to_local', expecting a generic pointer argument}}
}

void enqueue(queue_t q, ndrange_t range, clk_event_t done) {
  enqueue_kernel(q, 0, range, ^{});
  enqueue_kernel(q, 0, range, 0, NULL, &done, ^(local void *p) {}, 64);
  enqueue_kernel(q, 0, 1, ^{});                       // expected-error {{expected 'ndrange_t' argument type}}
  enqueue_kernel(q, 0, range, ^(local void *p) {});   // expected-error {{blocks with parameters are not accepted}}
  enqueue_kernel(q, 0, range, ^(local int *p) {}, 4); // expected-error {{expected to have parameters of type 'local void*'}}
  enqueue_kernel(q, 0, range, ^(local void *p) {}, 4, 4); // expected-error {{mismatch in number of block parameters}}
  get_kernel_work_group_size(1); // expected-error {{expected block argument type}}
}
