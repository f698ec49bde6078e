// One step of an n-body simulation, as a typical kernel of 100 lines.
#define TILE 64
#define SOFTENING 1e-4f
#define CUBE(x) ((x) * (x) * (x))

typedef struct {
  float4 position; // w is the mass
  float4 velocity;
  uint flags;
} nbody_particle;

typedef struct {
  float step;
  float damping;
  float4 bounds;
  uint count;
} nbody_settings;

enum { nbody_fixed = 1, nbody_escaped = 2 };

constant float nbody_weights[4] = {0.5f, 0.25f, 0.125f, 0.125f};

static float3 nbody_pull(float4 self, float4 other) {
  float3 apart = other.xyz - self.xyz;
  float inverse = rsqrt(dot(apart, apart) + SOFTENING);
  return apart * (other.w * CUBE(inverse));
}

static float3 nbody_bounce(float3 position, float3 velocity, float4 bounds) {
  int3 outside = isgreater(fabs(position), bounds.xyz);
  return select(velocity, -velocity * bounds.w, outside);
}

static uint nbody_hash(uint seed) {
  seed = (seed ^ 61u) ^ (seed >> 16);
  seed *= 9u;
  seed ^= seed >> 4;
  return rotate(seed * 0x27d4eb2du, 15u);
}

static float nbody_sum(local float *partial, float value) {
  const uint lane = get_local_id(0);
  partial[lane] = value;
  for (uint stride = TILE / 2; stride > 0; stride >>= 1) {
    barrier(CLK_LOCAL_MEM_FENCE);
    if (lane < stride)
      partial[lane] += partial[lane + stride];
  }
  barrier(CLK_LOCAL_MEM_FENCE);
  return partial[0];
}

kernel __attribute__((reqd_work_group_size(TILE, 1, 1)))
void nbody(global const nbody_particle *restrict before,
           global nbody_particle *restrict after,
           constant nbody_settings *settings,
           global float *energy,
           volatile global uint *escaped) {
  local float4 tile[TILE];
  local float partial[TILE];
  const size_t id = get_global_id(0);
  const uint lane = __builtin_amdgcn_workitem_id_x();
  nbody_particle self = before[min((uint)id, settings->count - 1)];
  float3 force = (float3)(0.0f);

  for (uint base = 0; base < settings->count; base += TILE) {
    const bool real = base + lane < settings->count;
    tile[lane] = real ? before[base + lane].position : (float4)(0.0f);
    barrier(CLK_LOCAL_MEM_FENCE);
#pragma unroll 8
    for (int k = 0; k < TILE; ++k)
      force += nbody_pull(self.position, tile[k]);
    barrier(CLK_LOCAL_MEM_FENCE);
  }

  if (!(self.flags & nbody_fixed)) {
    float3 velocity = self.velocity.xyz;
    for (int stage = 0; stage < 4; stage++) {
      const float step = settings->step * nbody_weights[stage];
      velocity = mad(force, (float3)(step), velocity) * settings->damping;
      self.position.xyz += velocity * step;
    }
    const float jitter = convert_float(nbody_hash(id) & 0xffu) / 255.0f;
    velocity = nbody_bounce(self.position.xyz, velocity, settings->bounds);
    self.velocity = (float4)(velocity, jitter);
  }

  if (length(self.position.xyz) > 4.0f * settings->bounds.x &&
      (self.flags & nbody_escaped) == 0) {
    self.flags |= nbody_escaped;
    atomic_inc(escaped);
  }

  const float speed = fast_length(self.velocity.xyz);
  const float total = nbody_sum(partial, 0.5f * self.position.w * speed * speed);
  if (lane == 0)
    energy[get_group_id(0)] = total;
  if (id < settings->count)
    after[id] = self;
}
