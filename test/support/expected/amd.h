// What a call should mean on AMD where hipRTC lacks it or has a plain bug, and
// NVIDIA's recorded results cannot say. It follows hipRTC's own header.
namespace expected {} // namespace expected
