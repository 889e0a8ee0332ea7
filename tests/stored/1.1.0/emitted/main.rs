// Uses each kind of item that 1.1.0 emitted.
mod names;
mod renamed;
use names::{cl_mem_flags, cl_status, cudaMemcpyKind};
use renamed::Status;

const NAME: &str = cl_status::CL_OUT_OF_RESOURCES.name();
const SUMMARY: Option<&str> = cl_status(-7777).summary();
const CHECKED: Result<(), cl_status> = cl_status(0).check();

extern "C" fn from_c(status: i32) -> Status {
    Status(status)
}

fn fails() -> Result<(), Box<dyn std::error::Error>> {
    from_c(0).check()?;
    Ok(from_c(700).check()?)
}

fn main() {
    let bits: u64 = cl_mem_flags::CL_MEM_READ_WRITE.0 | 0x4000_0000_0000_0020;
    let kinds: std::collections::HashSet<_> = [cudaMemcpyKind(1), cudaMemcpyKind::cudaMemcpyHostToDevice].into();
    println!("{} {:?} {:?} {}", NAME, SUMMARY, CHECKED, kinds.len());
    println!("{}, {:?}, {:>26}", cl_mem_flags(bits), cudaMemcpyKind(77), cl_status(-5));
    println!("{} {}", fails().unwrap_err(), matches!(Status(2), Status::CUDA_ERROR_OUT_OF_MEMORY));
}
