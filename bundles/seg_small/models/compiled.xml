<?xml version="1.0"?>
<net name="Model0" version="11">
	<layers>
		<layer id="0" name="image" type="Parameter" version="opset1">
			<data shape="1,1,?,?,?" element_type="f32" />
			<output>
				<port id="0" precision="FP32" names="image">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="1" name="image/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="2" name="image/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="3" name="image/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="0" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="4" name="image/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="5" name="image/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="6" name="Constant_22962" type="Const" version="opset1">
			<data element_type="i8" shape="16, 1, 3, 3, 1" offset="8" size="144" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="7" name="Convert_22963" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="8" name="Constant_22964" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1, 1" offset="152" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="9" name="__module.network.skip_layers.downsample.conv1.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="10" name="__module.network.skip_layers.downsample.conv1.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="1, 1, 0" pads_end="1, 1, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="318,input.1">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="11" name="__module.network.skip_layers.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="12" name="__module.network.skip_layers.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="220" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="13" name="__module.network.skip_layers.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="216" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="14" name="__module.network.skip_layers.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="220" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="15" name="__module.network.skip_layers.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="16" name="__module.network.skip_layers.downsample.norm1/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="17" name="__module.network.skip_layers.downsample.norm1/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="18" name="__module.network.skip_layers.downsample.norm1/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1, 1" offset="236" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="19" name="__module.network.skip_layers.downsample.norm1/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="20" name="__module.network.skip_layers.downsample.norm1/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1, 1" offset="300" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="21" name="__module.network.skip_layers.downsample.norm1/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="319_1">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="22" name="28" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="364" size="4" />
			<output>
				<port id="0" precision="FP32" names="28" />
			</output>
		</layer>
		<layer id="23" name="__module.network.skip_layers.downsample.lrelu/aten::leaky_relu_/PRelu" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="319,input.3">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="24" name="__module.network.skip_layers.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="368" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="25" name="__module.network.skip_layers.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="372" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="26" name="__module.network.skip_layers.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="368" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="27" name="__module.network.skip_layers.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="372" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="28" name="__module.network.skip_layers.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="29" name="Constant_22966" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3, 1" offset="376" size="2304" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="30" name="Convert_22967" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="31" name="Constant_22968" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1, 1" offset="2680" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="32" name="__module.network.skip_layers.downsample.conv2.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="33" name="__module.network.skip_layers.downsample.conv2.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="1, 1, 0" pads_end="1, 1, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="326,input.7">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="34" name="__module.network.skip_layers.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2744" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="35" name="__module.network.skip_layers.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2748" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="36" name="__module.network.skip_layers.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2744" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="37" name="__module.network.skip_layers.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2748" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="38" name="__module.network.skip_layers.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="39" name="__module.network.skip_layers.downsample.norm2/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="40" name="__module.network.skip_layers.downsample.norm2/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="41" name="__module.network.skip_layers.downsample.norm2/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1, 1" offset="2752" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="42" name="__module.network.skip_layers.downsample.norm2/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="43" name="__module.network.skip_layers.downsample.norm2/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1, 1" offset="2816" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="44" name="__module.network.skip_layers.downsample.norm2/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="327_1">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="45" name="__module.network.skip_layers.downsample.lrelu/aten::leaky_relu_/PRelu_1" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="327,input.9">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="46" name="__module.network.skip_layers.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2880" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="47" name="__module.network.skip_layers.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2884" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="48" name="__module.network.skip_layers.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2880" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="49" name="__module.network.skip_layers.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2884" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="50" name="__module.network.skip_layers.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="51" name="Constant_22970" type="Const" version="opset1">
			<data element_type="i8" shape="32, 16, 3, 3, 3" offset="2888" size="13824" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="52" name="Convert_22971" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="53" name="Constant_22972" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 1" offset="16712" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="54" name="__module.network.skip_layers.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="55" name="__module.network.skip_layers.next_layer.downsample.conv1.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="2, 2, 1" dilations="1, 1, 1" pads_begin="1, 1, 1" pads_end="1, 1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="342,input.13">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="56" name="__module.network.skip_layers.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16840" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="57" name="__module.network.skip_layers.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16844" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="58" name="__module.network.skip_layers.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16840" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="59" name="__module.network.skip_layers.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="16844" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="60" name="__module.network.skip_layers.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="61" name="__module.network.skip_layers.next_layer.downsample.norm1/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="62" name="__module.network.skip_layers.next_layer.downsample.norm1/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="63" name="__module.network.skip_layers.next_layer.downsample.norm1/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1, 1" offset="16848" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="64" name="__module.network.skip_layers.next_layer.downsample.norm1/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="65" name="__module.network.skip_layers.next_layer.downsample.norm1/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1, 1" offset="16976" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="66" name="__module.network.skip_layers.next_layer.downsample.norm1/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="343_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="67" name="__module.network.skip_layers.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="343,input.15">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="68" name="__module.network.skip_layers.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="17104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="69" name="__module.network.skip_layers.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="17108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="70" name="__module.network.skip_layers.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="17104" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="71" name="__module.network.skip_layers.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="17108" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="72" name="__module.network.skip_layers.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="73" name="Constant_22974" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3, 3" offset="17112" size="27648" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="74" name="Convert_22975" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="75" name="Constant_22976" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 1" offset="44760" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="76" name="__module.network.skip_layers.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="77" name="__module.network.skip_layers.next_layer.downsample.conv2.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="1, 1, 1" pads_end="1, 1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="350,input.19">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="78" name="__module.network.skip_layers.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44888" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="79" name="__module.network.skip_layers.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44892" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="80" name="__module.network.skip_layers.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44888" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="81" name="__module.network.skip_layers.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="44892" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="82" name="__module.network.skip_layers.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="83" name="__module.network.skip_layers.next_layer.downsample.norm2/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="84" name="__module.network.skip_layers.next_layer.downsample.norm2/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="85" name="__module.network.skip_layers.next_layer.downsample.norm2/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1, 1" offset="44896" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="86" name="__module.network.skip_layers.next_layer.downsample.norm2/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="87" name="__module.network.skip_layers.next_layer.downsample.norm2/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1, 1" offset="45024" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="88" name="__module.network.skip_layers.next_layer.downsample.norm2/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="351_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="89" name="__module.network.skip_layers.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="351,input.21">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="90" name="__module.network.skip_layers.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="45152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="91" name="__module.network.skip_layers.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="45156" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="92" name="__module.network.skip_layers.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="45152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="93" name="__module.network.skip_layers.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="45156" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="94" name="__module.network.skip_layers.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="95" name="Constant_22978" type="Const" version="opset1">
			<data element_type="i8" shape="64, 32, 3, 3, 3" offset="45160" size="55296" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="96" name="Convert_22979" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="97" name="Constant_22980" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 1" offset="100456" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="98" name="__module.network.skip_layers.next_layer.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="99" name="__module.network.skip_layers.next_layer.next_layer.downsample.conv1.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="2, 2, 2" dilations="1, 1, 1" pads_begin="1, 1, 1" pads_end="1, 1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="366,input.25">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="100" name="__module.network.skip_layers.next_layer.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="100712" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="101" name="__module.network.skip_layers.next_layer.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="100716" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="102" name="__module.network.skip_layers.next_layer.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="100712" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="103" name="__module.network.skip_layers.next_layer.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="100716" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="104" name="__module.network.skip_layers.next_layer.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="105" name="__module.network.skip_layers.next_layer.next_layer.downsample.norm1/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="106" name="__module.network.skip_layers.next_layer.next_layer.downsample.norm1/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="107" name="__module.network.skip_layers.next_layer.next_layer.downsample.norm1/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1, 1" offset="100720" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="108" name="__module.network.skip_layers.next_layer.next_layer.downsample.norm1/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="109" name="__module.network.skip_layers.next_layer.next_layer.downsample.norm1/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1, 1" offset="100976" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="110" name="__module.network.skip_layers.next_layer.next_layer.downsample.norm1/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="367_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="111" name="__module.network.skip_layers.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="367,input.27">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="112" name="__module.network.skip_layers.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="101232" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="113" name="__module.network.skip_layers.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="101236" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="114" name="__module.network.skip_layers.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="101232" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="115" name="__module.network.skip_layers.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="101236" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="116" name="__module.network.skip_layers.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="117" name="Constant_22982" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3, 3" offset="101240" size="110592" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="118" name="Convert_22983" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="119" name="Constant_22984" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 1" offset="211832" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="120" name="__module.network.skip_layers.next_layer.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="121" name="__module.network.skip_layers.next_layer.next_layer.downsample.conv2.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="1, 1, 1" pads_end="1, 1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="374,input.31">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="122" name="__module.network.skip_layers.next_layer.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="212088" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="123" name="__module.network.skip_layers.next_layer.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="212092" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="124" name="__module.network.skip_layers.next_layer.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="212088" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="125" name="__module.network.skip_layers.next_layer.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="212092" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="126" name="__module.network.skip_layers.next_layer.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="127" name="__module.network.skip_layers.next_layer.next_layer.downsample.norm2/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="128" name="__module.network.skip_layers.next_layer.next_layer.downsample.norm2/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="129" name="__module.network.skip_layers.next_layer.next_layer.downsample.norm2/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1, 1" offset="212096" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="130" name="__module.network.skip_layers.next_layer.next_layer.downsample.norm2/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="131" name="__module.network.skip_layers.next_layer.next_layer.downsample.norm2/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1, 1" offset="212352" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="132" name="__module.network.skip_layers.next_layer.next_layer.downsample.norm2/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="375_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="133" name="__module.network.skip_layers.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="375,input.33">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="134" name="__module.network.skip_layers.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="212608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="135" name="__module.network.skip_layers.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="212612" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="136" name="__module.network.skip_layers.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="212608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="137" name="__module.network.skip_layers.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="212612" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="138" name="__module.network.skip_layers.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="139" name="Constant_22986" type="Const" version="opset1">
			<data element_type="i8" shape="128, 64, 3, 3, 3" offset="212616" size="221184" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="140" name="Convert_22987" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="141" name="Constant_22988" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 1" offset="433800" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="142" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="143" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.conv1.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="2, 2, 2" dilations="1, 1, 1" pads_begin="1, 1, 1" pads_end="1, 1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="390,input.37">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="144" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="434312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="145" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="434316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="146" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="434312" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="147" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="434316" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="148" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.conv1.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="149" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.norm1/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="150" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.norm1/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="151" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.norm1/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1, 1" offset="434320" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="152" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.norm1/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="153" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.norm1/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1, 1" offset="434832" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="154" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.norm1/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="391_1">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="155" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="391,input.39">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="156" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="435344" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="157" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="435348" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="158" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="435344" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="159" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="435348" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="160" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="161" name="Constant_22990" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 3, 3, 3" offset="435352" size="442368" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="162" name="Convert_22991" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="163" name="Constant_22992" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 1" offset="877720" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="164" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="165" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.conv2.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="1, 1, 1" pads_end="1, 1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="398,input.43">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="166" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="878232" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="167" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="878236" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="168" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="878232" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="169" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="878236" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="170" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.conv2.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="171" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.norm2/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="172" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.norm2/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="173" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.norm2/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1, 1" offset="878240" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="174" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.norm2/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="175" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.norm2/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1, 1" offset="878752" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="176" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.norm2/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="399_1">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="177" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="399,input.45">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="178" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="879264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="179" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="879268" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="180" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="879264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="181" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="879268" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="182" name="__module.network.skip_layers.next_layer.next_layer.next_layer.downsample.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="183" name="Constant_22994" type="Const" version="opset1">
			<data element_type="i8" shape="256, 128, 3, 3, 3" offset="879272" size="884736" />
			<output>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="184" name="Convert_22995" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="185" name="Constant_22996" type="Const" version="opset1">
			<data element_type="f32" shape="256, 1, 1, 1, 1" offset="1764008" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="186" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.conv1.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="187" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.conv1.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="2, 2, 2" dilations="1, 1, 1" pads_begin="1, 1, 1" pads_end="1, 1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="411,input.49">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="188" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1765032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="189" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1765036" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="190" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1765032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="191" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1765036" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="192" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.conv1.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="193" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.norm1/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="194" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.norm1/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="195" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.norm1/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 256, 1, 1, 1" offset="1765040" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="196" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.norm1/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="197" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.norm1/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 256, 1, 1, 1" offset="1766064" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="198" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.norm1/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="412_1">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="199" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.lrelu/aten::leaky_relu_/PRelu" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="412,input.51">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="200" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1767088" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="201" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1767092" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="202" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1767088" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="203" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="1767092" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="204" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.lrelu/aten::leaky_relu_/PRelu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="205" name="Constant_22998" type="Const" version="opset1">
			<data element_type="i8" shape="256, 256, 3, 3, 3" offset="1767096" size="1769472" />
			<output>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>256</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="206" name="Convert_22999" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>256</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="207" name="Constant_23000" type="Const" version="opset1">
			<data element_type="f32" shape="256, 1, 1, 1, 1" offset="3536568" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="208" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.conv2.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="209" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.conv2.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="1, 1, 1" pads_end="1, 1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>256</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="419,input.55">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="210" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3537592" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="211" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3537596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="212" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3537592" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="213" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3537596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="214" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.conv2.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="215" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.norm2/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="216" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.norm2/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="217" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.norm2/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 256, 1, 1, 1" offset="3537600" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="218" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.norm2/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="219" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.norm2/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 256, 1, 1, 1" offset="3538624" size="1024" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="220" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.norm2/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="420_1">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="221" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.lrelu/aten::leaky_relu_/PRelu_1" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="420,input.57">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="222" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3539648" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="223" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3539652" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="224" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3539648" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="225" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="3539652" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="226" name="__module.network.skip_layers.next_layer.next_layer.next_layer.next_layer.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="227" name="Constant_23002" type="Const" version="opset1">
			<data element_type="i8" shape="256, 128, 2, 2, 2" offset="3539656" size="262144" />
			<output>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="228" name="Convert_23003" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>256</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="229" name="Constant_23004" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1, 1" offset="3801800" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="230" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="231" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData" type="ConvolutionBackpropData" version="opset1">
			<data strides="2, 2, 2" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="explicit" output_padding="0, 0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>256</dim>
					<dim>128</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="429,out.1">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="232" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="879264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="233" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="879268" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="234" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="879264" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="235" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="879268" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="236" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="237" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="431,input.61">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="238" name="Constant_23006" type="Const" version="opset1">
			<data element_type="i8" shape="128, 256, 3, 3, 3" offset="3802312" size="884736" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="239" name="Convert_23007" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>256</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="240" name="Constant_23008" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 1" offset="4687048" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="241" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="242" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="1, 1, 1" pads_end="1, 1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>256</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>256</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="442,input.63">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="243" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4687560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="244" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4687564" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="245" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4687560" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="246" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4687564" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="247" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="248" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.norm1/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="249" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.norm1/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="250" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.norm1/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1, 1" offset="4687568" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="251" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.norm1/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="252" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.norm1/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1, 1" offset="4688080" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="253" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.norm1/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="443_1">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="254" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="443,input.65">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="255" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4688592" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="256" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4688596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="257" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4688592" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="258" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="4688596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="259" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="260" name="Constant_23010" type="Const" version="opset1">
			<data element_type="i8" shape="128, 128, 3, 3, 3" offset="4688600" size="442368" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="261" name="Convert_23011" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="262" name="Constant_23012" type="Const" version="opset1">
			<data element_type="f32" shape="128, 1, 1, 1, 1" offset="5130968" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="263" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="264" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="1, 1, 1" pads_end="1, 1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="450,input.69">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="265" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5131480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="266" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5131484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="267" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5131480" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="268" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5131484" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="269" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="270" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.norm2/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="271" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.norm2/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="272" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.norm2/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1, 1" offset="5131488" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="273" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.norm2/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="274" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.norm2/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 128, 1, 1, 1" offset="5132000" size="512" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="275" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.norm2/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="451_1">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="276" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="451,input.71">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="277" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5132512" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="278" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5132516" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="279" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5132512" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="280" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5132516" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="281" name="__module.network.skip_layers.next_layer.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="282" name="Constant_23014" type="Const" version="opset1">
			<data element_type="i8" shape="128, 64, 2, 2, 2" offset="5132520" size="65536" />
			<output>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="283" name="Convert_23015" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>128</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="284" name="Constant_23016" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1, 1" offset="5198056" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="285" name="__module.network.skip_layers.next_layer.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="286" name="__module.network.skip_layers.next_layer.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData" type="ConvolutionBackpropData" version="opset1">
			<data strides="2, 2, 2" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="explicit" output_padding="0, 0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>128</dim>
					<dim>64</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="460,out.3">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="287" name="__module.network.skip_layers.next_layer.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="212608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="288" name="__module.network.skip_layers.next_layer.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="212612" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="289" name="__module.network.skip_layers.next_layer.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="212608" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="290" name="__module.network.skip_layers.next_layer.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="212612" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="291" name="__module.network.skip_layers.next_layer.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="292" name="__module.network.skip_layers.next_layer.next_layer.upsample/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="462,input.75">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="293" name="Constant_23018" type="Const" version="opset1">
			<data element_type="i8" shape="64, 128, 3, 3, 3" offset="5198312" size="221184" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="294" name="Convert_23019" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="295" name="Constant_23020" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 1" offset="5419496" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="296" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="297" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="1, 1, 1" pads_end="1, 1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>128</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>128</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="473,input.77">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="298" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5419752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="299" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5419756" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="300" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5419752" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="301" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5419756" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="302" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="303" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.norm1/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="304" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.norm1/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="305" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.norm1/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1, 1" offset="5419760" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="306" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.norm1/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="307" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.norm1/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1, 1" offset="5420016" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="308" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.norm1/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="474_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="309" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="474,input.79">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="310" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5420272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="311" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5420276" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="312" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5420272" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="313" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5420276" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="314" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="315" name="Constant_23022" type="Const" version="opset1">
			<data element_type="i8" shape="64, 64, 3, 3, 3" offset="5420280" size="110592" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="316" name="Convert_23023" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="317" name="Constant_23024" type="Const" version="opset1">
			<data element_type="f32" shape="64, 1, 1, 1, 1" offset="5530872" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="318" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="319" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="1, 1, 1" pads_end="1, 1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="481,input.83">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="320" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5531128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="321" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5531132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="322" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5531128" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="323" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5531132" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="324" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="325" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.norm2/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="326" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.norm2/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="327" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.norm2/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1, 1" offset="5531136" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="328" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.norm2/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="329" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.norm2/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 64, 1, 1, 1" offset="5531392" size="256" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="330" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.norm2/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="482_1">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="331" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="482,input.85">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="332" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5531648" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="333" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5531652" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="334" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5531648" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="335" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5531652" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="336" name="__module.network.skip_layers.next_layer.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="337" name="Constant_23026" type="Const" version="opset1">
			<data element_type="i8" shape="64, 32, 2, 2, 2" offset="5531656" size="16384" />
			<output>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>32</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="338" name="Convert_23027" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>64</dim>
					<dim>32</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="339" name="Constant_23028" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1, 1" offset="5548040" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="340" name="__module.network.skip_layers.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</output>
		</layer>
		<layer id="341" name="__module.network.skip_layers.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData" type="ConvolutionBackpropData" version="opset1">
			<data strides="2, 2, 2" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="explicit" output_padding="0, 0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>64</dim>
					<dim>32</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>2</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="491,out.5">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="342" name="__module.network.skip_layers.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="45152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="343" name="__module.network.skip_layers.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="45156" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="344" name="__module.network.skip_layers.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="45152" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="345" name="__module.network.skip_layers.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="45156" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="346" name="__module.network.skip_layers.next_layer.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="347" name="__module.network.skip_layers.next_layer.upsample/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="493,input.89">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="348" name="Constant_23030" type="Const" version="opset1">
			<data element_type="i8" shape="32, 64, 3, 3, 3" offset="5548168" size="55296" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="349" name="Convert_23031" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="350" name="Constant_23032" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 1" offset="5603464" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="351" name="__module.network.skip_layers.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="352" name="__module.network.skip_layers.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="1, 1, 1" pads_end="1, 1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>64</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>64</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="504,input.91">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="353" name="__module.network.skip_layers.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5603592" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="354" name="__module.network.skip_layers.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5603596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="355" name="__module.network.skip_layers.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5603592" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="356" name="__module.network.skip_layers.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5603596" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="357" name="__module.network.skip_layers.next_layer.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="358" name="__module.network.skip_layers.next_layer.upsample.conv_block.norm1/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="359" name="__module.network.skip_layers.next_layer.upsample.conv_block.norm1/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="360" name="__module.network.skip_layers.next_layer.upsample.conv_block.norm1/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1, 1" offset="5603600" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="361" name="__module.network.skip_layers.next_layer.upsample.conv_block.norm1/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="362" name="__module.network.skip_layers.next_layer.upsample.conv_block.norm1/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1, 1" offset="5603728" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="363" name="__module.network.skip_layers.next_layer.upsample.conv_block.norm1/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="505_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="364" name="__module.network.skip_layers.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="505,input.93">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="365" name="__module.network.skip_layers.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5603856" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="366" name="__module.network.skip_layers.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5603860" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="367" name="__module.network.skip_layers.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5603856" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="368" name="__module.network.skip_layers.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5603860" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="369" name="__module.network.skip_layers.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="370" name="Constant_23034" type="Const" version="opset1">
			<data element_type="i8" shape="32, 32, 3, 3, 3" offset="5603864" size="27648" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="371" name="Convert_23035" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="372" name="Constant_23036" type="Const" version="opset1">
			<data element_type="f32" shape="32, 1, 1, 1, 1" offset="5631512" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="373" name="__module.network.skip_layers.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="374" name="__module.network.skip_layers.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="1, 1, 1" pads_end="1, 1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="512,input.97">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="375" name="__module.network.skip_layers.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5631640" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="376" name="__module.network.skip_layers.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5631644" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="377" name="__module.network.skip_layers.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5631640" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="378" name="__module.network.skip_layers.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5631644" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="379" name="__module.network.skip_layers.next_layer.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="380" name="__module.network.skip_layers.next_layer.upsample.conv_block.norm2/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="381" name="__module.network.skip_layers.next_layer.upsample.conv_block.norm2/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="382" name="__module.network.skip_layers.next_layer.upsample.conv_block.norm2/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1, 1" offset="5631648" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="383" name="__module.network.skip_layers.next_layer.upsample.conv_block.norm2/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="384" name="__module.network.skip_layers.next_layer.upsample.conv_block.norm2/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 32, 1, 1, 1" offset="5631776" size="128" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="385" name="__module.network.skip_layers.next_layer.upsample.conv_block.norm2/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="513_1">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="386" name="__module.network.skip_layers.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="513,input.99">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="387" name="__module.network.skip_layers.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5631904" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="388" name="__module.network.skip_layers.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5631908" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="389" name="__module.network.skip_layers.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5631904" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="390" name="__module.network.skip_layers.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5631908" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="391" name="__module.network.skip_layers.next_layer.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="392" name="Constant_23038" type="Const" version="opset1">
			<data element_type="i8" shape="32, 16, 2, 2, 1" offset="5631912" size="2048" />
			<output>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="393" name="Convert_23039" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>32</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="394" name="Constant_23040" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1, 1" offset="5633960" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="395" name="__module.network.skip_layers.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="396" name="__module.network.skip_layers.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData" type="ConvolutionBackpropData" version="opset1">
			<data strides="2, 2, 1" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="explicit" output_padding="0, 0, 0" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>32</dim>
					<dim>16</dim>
					<dim>2</dim>
					<dim>2</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="522,out">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="397" name="__module.network.skip_layers.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2880" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="398" name="__module.network.skip_layers.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2884" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="399" name="__module.network.skip_layers.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2880" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="400" name="__module.network.skip_layers.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="2884" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="401" name="__module.network.skip_layers.upsample.transp_conv.conv/aten::_convolution/ConvolutionBackpropData/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="402" name="__module.network.skip_layers.upsample/aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="524,input.103">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="403" name="Constant_23042" type="Const" version="opset1">
			<data element_type="i8" shape="16, 32, 3, 3, 3" offset="5634024" size="13824" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="404" name="Convert_23043" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="405" name="Constant_23044" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1, 1" offset="5647848" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="406" name="__module.network.skip_layers.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="407" name="__module.network.skip_layers.upsample.conv_block.conv1.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="1, 1, 1" pads_end="1, 1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>32</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>32</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="535,input.105">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="408" name="__module.network.skip_layers.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5647912" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="409" name="__module.network.skip_layers.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5647916" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="410" name="__module.network.skip_layers.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5647912" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="411" name="__module.network.skip_layers.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5647916" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="412" name="__module.network.skip_layers.upsample.conv_block.conv1.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="413" name="__module.network.skip_layers.upsample.conv_block.norm1/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="414" name="__module.network.skip_layers.upsample.conv_block.norm1/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="415" name="__module.network.skip_layers.upsample.conv_block.norm1/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1, 1" offset="5647920" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="416" name="__module.network.skip_layers.upsample.conv_block.norm1/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="417" name="__module.network.skip_layers.upsample.conv_block.norm1/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1, 1" offset="5647984" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="418" name="__module.network.skip_layers.upsample.conv_block.norm1/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="536_1">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="419" name="__module.network.skip_layers.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="536,input.107">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="420" name="__module.network.skip_layers.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5648048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="421" name="__module.network.skip_layers.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5648052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="422" name="__module.network.skip_layers.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5648048" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="423" name="__module.network.skip_layers.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5648052" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="424" name="__module.network.skip_layers.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="425" name="Constant_23046" type="Const" version="opset1">
			<data element_type="i8" shape="16, 16, 3, 3, 3" offset="5648056" size="6912" />
			<output>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="426" name="Convert_23047" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="427" name="Constant_23048" type="Const" version="opset1">
			<data element_type="f32" shape="16, 1, 1, 1, 1" offset="5654968" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="428" name="__module.network.skip_layers.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="429" name="__module.network.skip_layers.upsample.conv_block.conv2.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="1, 1, 1" pads_end="1, 1, 1" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>16</dim>
					<dim>16</dim>
					<dim>3</dim>
					<dim>3</dim>
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="543,input.111">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="430" name="__module.network.skip_layers.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5655032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="431" name="__module.network.skip_layers.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5655036" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="432" name="__module.network.skip_layers.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5655032" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="433" name="__module.network.skip_layers.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5655036" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="434" name="__module.network.skip_layers.upsample.conv_block.conv2.conv/aten::_convolution/Convolution/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="435" name="__module.network.skip_layers.upsample.conv_block.norm2/aten::instance_norm/Range" type="Const" version="opset1">
			<data element_type="i32" shape="3" offset="224" size="12" />
			<output>
				<port id="0" precision="I32">
					<dim>3</dim>
				</port>
			</output>
		</layer>
		<layer id="436" name="__module.network.skip_layers.upsample.conv_block.norm2/aten::instance_norm/MVN" type="MVN" version="opset6">
			<data eps="9.9999997473787516e-06" normalize_variance="true" eps_mode="INSIDE_SQRT" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I32">
					<dim>3</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="437" name="__module.network.skip_layers.upsample.conv_block.norm2/aten::instance_norm/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1, 1" offset="5655040" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="438" name="__module.network.skip_layers.upsample.conv_block.norm2/aten::instance_norm/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="439" name="__module.network.skip_layers.upsample.conv_block.norm2/aten::instance_norm/Reshape_1" type="Const" version="opset1">
			<data element_type="f32" shape="1, 16, 1, 1, 1" offset="5655104" size="64" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="440" name="__module.network.skip_layers.upsample.conv_block.norm2/aten::instance_norm/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="544_1">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="441" name="__module.network.skip_layers.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1" type="PReLU" version="opset1">
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
			</input>
			<output>
				<port id="2" precision="FP32" names="544,input.113">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="442" name="__module.network.skip_layers.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5655168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="443" name="__module.network.skip_layers.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/input_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5655172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="444" name="__module.network.skip_layers.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_low" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5655168" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="445" name="__module.network.skip_layers.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0/output_high" type="Const" version="opset1">
			<data element_type="f32" shape="" offset="5655172" size="4" />
			<output>
				<port id="0" precision="FP32" />
			</output>
		</layer>
		<layer id="446" name="__module.network.skip_layers.upsample.conv_block.lrelu/aten::leaky_relu_/PRelu_1/fq_output_0" type="FakeQuantize" version="opset1">
			<data levels="256" auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32" />
				<port id="2" precision="FP32" />
				<port id="3" precision="FP32" />
				<port id="4" precision="FP32" />
			</input>
			<output>
				<port id="5" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="447" name="Constant_23050" type="Const" version="opset1">
			<data element_type="i8" shape="14, 16, 1, 1, 1" offset="5655176" size="224" />
			<output>
				<port id="0" precision="I8">
					<dim>14</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="448" name="Convert_23051" type="Convert" version="opset1">
			<data destination_type="f32" />
			<input>
				<port id="0" precision="I8">
					<dim>14</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32">
					<dim>14</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="449" name="Constant_23052" type="Const" version="opset1">
			<data element_type="f32" shape="14, 1, 1, 1, 1" offset="5655400" size="56" />
			<output>
				<port id="0" precision="FP32">
					<dim>14</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="450" name="__module.network.output_block.conv.conv/aten::_convolution/Convolution/fq_weights_1" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>14</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>14</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>14</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="451" name="__module.network.output_block.conv.conv/aten::_convolution/Convolution" type="Convolution" version="opset1">
			<data strides="1, 1, 1" dilations="1, 1, 1" pads_begin="0, 0, 0" pads_end="0, 0, 0" auto_pad="explicit" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>16</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>14</dim>
					<dim>16</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32">
					<dim>1</dim>
					<dim>14</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="452" name="__module.network.output_block.conv.conv/aten::_convolution/Reshape" type="Const" version="opset1">
			<data element_type="f32" shape="1, 14, 1, 1, 1" offset="5655456" size="56" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>14</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="453" name="__module.network.output_block.conv.conv/aten::_convolution/Add" type="Add" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>14</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>14</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="554">
					<dim>1</dim>
					<dim>14</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="454" name="aten::softmax/Softmax" type="SoftMax" version="opset8">
			<data axis="1" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>14</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="FP32" names="6">
					<dim>1</dim>
					<dim>14</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="455" name="7" type="Const" version="opset1">
			<data element_type="i64" shape="" offset="5655512" size="8" />
			<output>
				<port id="0" precision="I64" names="7" />
			</output>
		</layer>
		<layer id="456" name="aten::topk/TopK" type="TopK" version="opset11">
			<data axis="1" mode="max" sort="value" index_element_type="i64" stable="false" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>14</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="I64" />
			</input>
			<output>
				<port id="2" precision="FP32" names="11,probability">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="3" precision="I64" names="12,best">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="457" name="aten::to/Convert" type="Convert" version="opset1">
			<data destination_type="u8" />
			<input>
				<port id="0" precision="I64">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="U8" names="17">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="458" name="Constant_6768" type="Const" version="opset1">
			<data element_type="f32" shape="1, 1, 1, 1, 1" offset="5655520" size="4" />
			<output>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</output>
		</layer>
		<layer id="459" name="aten::mul/Multiply" type="Multiply" version="opset1">
			<data auto_broadcast="numpy" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
					<dim>1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="FP32" names="19">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="460" name="aten::to/Convert_1" type="Convert" version="opset1">
			<data destination_type="u8" />
			<input>
				<port id="0" precision="FP32">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="1" precision="U8" names="24">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="461" name="aten::cat/Concat" type="Concat" version="opset1">
			<data axis="1" />
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
				<port id="1" precision="U8">
					<dim>1</dim>
					<dim>1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
			<output>
				<port id="2" precision="U8">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</output>
		</layer>
		<layer id="462" name="Result_2167" type="Result" version="opset1">
			<input>
				<port id="0" precision="U8">
					<dim>1</dim>
					<dim>2</dim>
					<dim>-1</dim>
					<dim>-1</dim>
					<dim>-1</dim>
				</port>
			</input>
		</layer>
	</layers>
	<edges>
		<edge from-layer="0" from-port="0" to-layer="5" to-port="0" />
		<edge from-layer="1" from-port="0" to-layer="5" to-port="1" />
		<edge from-layer="2" from-port="0" to-layer="5" to-port="2" />
		<edge from-layer="3" from-port="0" to-layer="5" to-port="3" />
		<edge from-layer="4" from-port="0" to-layer="5" to-port="4" />
		<edge from-layer="5" from-port="5" to-layer="10" to-port="0" />
		<edge from-layer="6" from-port="0" to-layer="7" to-port="0" />
		<edge from-layer="7" from-port="1" to-layer="9" to-port="0" />
		<edge from-layer="8" from-port="0" to-layer="9" to-port="1" />
		<edge from-layer="9" from-port="2" to-layer="10" to-port="1" />
		<edge from-layer="10" from-port="2" to-layer="15" to-port="0" />
		<edge from-layer="11" from-port="0" to-layer="15" to-port="1" />
		<edge from-layer="12" from-port="0" to-layer="15" to-port="2" />
		<edge from-layer="13" from-port="0" to-layer="15" to-port="3" />
		<edge from-layer="14" from-port="0" to-layer="15" to-port="4" />
		<edge from-layer="15" from-port="5" to-layer="17" to-port="0" />
		<edge from-layer="16" from-port="0" to-layer="17" to-port="1" />
		<edge from-layer="17" from-port="2" to-layer="19" to-port="0" />
		<edge from-layer="18" from-port="0" to-layer="19" to-port="1" />
		<edge from-layer="19" from-port="2" to-layer="21" to-port="0" />
		<edge from-layer="20" from-port="0" to-layer="21" to-port="1" />
		<edge from-layer="21" from-port="2" to-layer="23" to-port="0" />
		<edge from-layer="22" from-port="0" to-layer="45" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="67" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="89" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="111" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="133" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="155" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="177" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="199" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="221" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="254" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="441" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="419" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="386" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="364" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="331" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="309" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="276" to-port="1" />
		<edge from-layer="22" from-port="0" to-layer="23" to-port="1" />
		<edge from-layer="23" from-port="2" to-layer="28" to-port="0" />
		<edge from-layer="24" from-port="0" to-layer="28" to-port="1" />
		<edge from-layer="25" from-port="0" to-layer="28" to-port="2" />
		<edge from-layer="26" from-port="0" to-layer="28" to-port="3" />
		<edge from-layer="27" from-port="0" to-layer="28" to-port="4" />
		<edge from-layer="28" from-port="5" to-layer="33" to-port="0" />
		<edge from-layer="29" from-port="0" to-layer="30" to-port="0" />
		<edge from-layer="30" from-port="1" to-layer="32" to-port="0" />
		<edge from-layer="31" from-port="0" to-layer="32" to-port="1" />
		<edge from-layer="32" from-port="2" to-layer="33" to-port="1" />
		<edge from-layer="33" from-port="2" to-layer="38" to-port="0" />
		<edge from-layer="34" from-port="0" to-layer="38" to-port="1" />
		<edge from-layer="35" from-port="0" to-layer="38" to-port="2" />
		<edge from-layer="36" from-port="0" to-layer="38" to-port="3" />
		<edge from-layer="37" from-port="0" to-layer="38" to-port="4" />
		<edge from-layer="38" from-port="5" to-layer="40" to-port="0" />
		<edge from-layer="39" from-port="0" to-layer="40" to-port="1" />
		<edge from-layer="40" from-port="2" to-layer="42" to-port="0" />
		<edge from-layer="41" from-port="0" to-layer="42" to-port="1" />
		<edge from-layer="42" from-port="2" to-layer="44" to-port="0" />
		<edge from-layer="43" from-port="0" to-layer="44" to-port="1" />
		<edge from-layer="44" from-port="2" to-layer="45" to-port="0" />
		<edge from-layer="45" from-port="2" to-layer="50" to-port="0" />
		<edge from-layer="46" from-port="0" to-layer="50" to-port="1" />
		<edge from-layer="47" from-port="0" to-layer="50" to-port="2" />
		<edge from-layer="48" from-port="0" to-layer="50" to-port="3" />
		<edge from-layer="49" from-port="0" to-layer="50" to-port="4" />
		<edge from-layer="50" from-port="5" to-layer="55" to-port="0" />
		<edge from-layer="50" from-port="5" to-layer="402" to-port="1" />
		<edge from-layer="51" from-port="0" to-layer="52" to-port="0" />
		<edge from-layer="52" from-port="1" to-layer="54" to-port="0" />
		<edge from-layer="53" from-port="0" to-layer="54" to-port="1" />
		<edge from-layer="54" from-port="2" to-layer="55" to-port="1" />
		<edge from-layer="55" from-port="2" to-layer="60" to-port="0" />
		<edge from-layer="56" from-port="0" to-layer="60" to-port="1" />
		<edge from-layer="57" from-port="0" to-layer="60" to-port="2" />
		<edge from-layer="58" from-port="0" to-layer="60" to-port="3" />
		<edge from-layer="59" from-port="0" to-layer="60" to-port="4" />
		<edge from-layer="60" from-port="5" to-layer="62" to-port="0" />
		<edge from-layer="61" from-port="0" to-layer="62" to-port="1" />
		<edge from-layer="62" from-port="2" to-layer="64" to-port="0" />
		<edge from-layer="63" from-port="0" to-layer="64" to-port="1" />
		<edge from-layer="64" from-port="2" to-layer="66" to-port="0" />
		<edge from-layer="65" from-port="0" to-layer="66" to-port="1" />
		<edge from-layer="66" from-port="2" to-layer="67" to-port="0" />
		<edge from-layer="67" from-port="2" to-layer="72" to-port="0" />
		<edge from-layer="68" from-port="0" to-layer="72" to-port="1" />
		<edge from-layer="69" from-port="0" to-layer="72" to-port="2" />
		<edge from-layer="70" from-port="0" to-layer="72" to-port="3" />
		<edge from-layer="71" from-port="0" to-layer="72" to-port="4" />
		<edge from-layer="72" from-port="5" to-layer="77" to-port="0" />
		<edge from-layer="73" from-port="0" to-layer="74" to-port="0" />
		<edge from-layer="74" from-port="1" to-layer="76" to-port="0" />
		<edge from-layer="75" from-port="0" to-layer="76" to-port="1" />
		<edge from-layer="76" from-port="2" to-layer="77" to-port="1" />
		<edge from-layer="77" from-port="2" to-layer="82" to-port="0" />
		<edge from-layer="78" from-port="0" to-layer="82" to-port="1" />
		<edge from-layer="79" from-port="0" to-layer="82" to-port="2" />
		<edge from-layer="80" from-port="0" to-layer="82" to-port="3" />
		<edge from-layer="81" from-port="0" to-layer="82" to-port="4" />
		<edge from-layer="82" from-port="5" to-layer="84" to-port="0" />
		<edge from-layer="83" from-port="0" to-layer="84" to-port="1" />
		<edge from-layer="84" from-port="2" to-layer="86" to-port="0" />
		<edge from-layer="85" from-port="0" to-layer="86" to-port="1" />
		<edge from-layer="86" from-port="2" to-layer="88" to-port="0" />
		<edge from-layer="87" from-port="0" to-layer="88" to-port="1" />
		<edge from-layer="88" from-port="2" to-layer="89" to-port="0" />
		<edge from-layer="89" from-port="2" to-layer="94" to-port="0" />
		<edge from-layer="90" from-port="0" to-layer="94" to-port="1" />
		<edge from-layer="91" from-port="0" to-layer="94" to-port="2" />
		<edge from-layer="92" from-port="0" to-layer="94" to-port="3" />
		<edge from-layer="93" from-port="0" to-layer="94" to-port="4" />
		<edge from-layer="94" from-port="5" to-layer="347" to-port="1" />
		<edge from-layer="94" from-port="5" to-layer="99" to-port="0" />
		<edge from-layer="95" from-port="0" to-layer="96" to-port="0" />
		<edge from-layer="96" from-port="1" to-layer="98" to-port="0" />
		<edge from-layer="97" from-port="0" to-layer="98" to-port="1" />
		<edge from-layer="98" from-port="2" to-layer="99" to-port="1" />
		<edge from-layer="99" from-port="2" to-layer="104" to-port="0" />
		<edge from-layer="100" from-port="0" to-layer="104" to-port="1" />
		<edge from-layer="101" from-port="0" to-layer="104" to-port="2" />
		<edge from-layer="102" from-port="0" to-layer="104" to-port="3" />
		<edge from-layer="103" from-port="0" to-layer="104" to-port="4" />
		<edge from-layer="104" from-port="5" to-layer="106" to-port="0" />
		<edge from-layer="105" from-port="0" to-layer="106" to-port="1" />
		<edge from-layer="106" from-port="2" to-layer="108" to-port="0" />
		<edge from-layer="107" from-port="0" to-layer="108" to-port="1" />
		<edge from-layer="108" from-port="2" to-layer="110" to-port="0" />
		<edge from-layer="109" from-port="0" to-layer="110" to-port="1" />
		<edge from-layer="110" from-port="2" to-layer="111" to-port="0" />
		<edge from-layer="111" from-port="2" to-layer="116" to-port="0" />
		<edge from-layer="112" from-port="0" to-layer="116" to-port="1" />
		<edge from-layer="113" from-port="0" to-layer="116" to-port="2" />
		<edge from-layer="114" from-port="0" to-layer="116" to-port="3" />
		<edge from-layer="115" from-port="0" to-layer="116" to-port="4" />
		<edge from-layer="116" from-port="5" to-layer="121" to-port="0" />
		<edge from-layer="117" from-port="0" to-layer="118" to-port="0" />
		<edge from-layer="118" from-port="1" to-layer="120" to-port="0" />
		<edge from-layer="119" from-port="0" to-layer="120" to-port="1" />
		<edge from-layer="120" from-port="2" to-layer="121" to-port="1" />
		<edge from-layer="121" from-port="2" to-layer="126" to-port="0" />
		<edge from-layer="122" from-port="0" to-layer="126" to-port="1" />
		<edge from-layer="123" from-port="0" to-layer="126" to-port="2" />
		<edge from-layer="124" from-port="0" to-layer="126" to-port="3" />
		<edge from-layer="125" from-port="0" to-layer="126" to-port="4" />
		<edge from-layer="126" from-port="5" to-layer="128" to-port="0" />
		<edge from-layer="127" from-port="0" to-layer="128" to-port="1" />
		<edge from-layer="128" from-port="2" to-layer="130" to-port="0" />
		<edge from-layer="129" from-port="0" to-layer="130" to-port="1" />
		<edge from-layer="130" from-port="2" to-layer="132" to-port="0" />
		<edge from-layer="131" from-port="0" to-layer="132" to-port="1" />
		<edge from-layer="132" from-port="2" to-layer="133" to-port="0" />
		<edge from-layer="133" from-port="2" to-layer="138" to-port="0" />
		<edge from-layer="134" from-port="0" to-layer="138" to-port="1" />
		<edge from-layer="135" from-port="0" to-layer="138" to-port="2" />
		<edge from-layer="136" from-port="0" to-layer="138" to-port="3" />
		<edge from-layer="137" from-port="0" to-layer="138" to-port="4" />
		<edge from-layer="138" from-port="5" to-layer="143" to-port="0" />
		<edge from-layer="138" from-port="5" to-layer="292" to-port="1" />
		<edge from-layer="139" from-port="0" to-layer="140" to-port="0" />
		<edge from-layer="140" from-port="1" to-layer="142" to-port="0" />
		<edge from-layer="141" from-port="0" to-layer="142" to-port="1" />
		<edge from-layer="142" from-port="2" to-layer="143" to-port="1" />
		<edge from-layer="143" from-port="2" to-layer="148" to-port="0" />
		<edge from-layer="144" from-port="0" to-layer="148" to-port="1" />
		<edge from-layer="145" from-port="0" to-layer="148" to-port="2" />
		<edge from-layer="146" from-port="0" to-layer="148" to-port="3" />
		<edge from-layer="147" from-port="0" to-layer="148" to-port="4" />
		<edge from-layer="148" from-port="5" to-layer="150" to-port="0" />
		<edge from-layer="149" from-port="0" to-layer="150" to-port="1" />
		<edge from-layer="150" from-port="2" to-layer="152" to-port="0" />
		<edge from-layer="151" from-port="0" to-layer="152" to-port="1" />
		<edge from-layer="152" from-port="2" to-layer="154" to-port="0" />
		<edge from-layer="153" from-port="0" to-layer="154" to-port="1" />
		<edge from-layer="154" from-port="2" to-layer="155" to-port="0" />
		<edge from-layer="155" from-port="2" to-layer="160" to-port="0" />
		<edge from-layer="156" from-port="0" to-layer="160" to-port="1" />
		<edge from-layer="157" from-port="0" to-layer="160" to-port="2" />
		<edge from-layer="158" from-port="0" to-layer="160" to-port="3" />
		<edge from-layer="159" from-port="0" to-layer="160" to-port="4" />
		<edge from-layer="160" from-port="5" to-layer="165" to-port="0" />
		<edge from-layer="161" from-port="0" to-layer="162" to-port="0" />
		<edge from-layer="162" from-port="1" to-layer="164" to-port="0" />
		<edge from-layer="163" from-port="0" to-layer="164" to-port="1" />
		<edge from-layer="164" from-port="2" to-layer="165" to-port="1" />
		<edge from-layer="165" from-port="2" to-layer="170" to-port="0" />
		<edge from-layer="166" from-port="0" to-layer="170" to-port="1" />
		<edge from-layer="167" from-port="0" to-layer="170" to-port="2" />
		<edge from-layer="168" from-port="0" to-layer="170" to-port="3" />
		<edge from-layer="169" from-port="0" to-layer="170" to-port="4" />
		<edge from-layer="170" from-port="5" to-layer="172" to-port="0" />
		<edge from-layer="171" from-port="0" to-layer="172" to-port="1" />
		<edge from-layer="172" from-port="2" to-layer="174" to-port="0" />
		<edge from-layer="173" from-port="0" to-layer="174" to-port="1" />
		<edge from-layer="174" from-port="2" to-layer="176" to-port="0" />
		<edge from-layer="175" from-port="0" to-layer="176" to-port="1" />
		<edge from-layer="176" from-port="2" to-layer="177" to-port="0" />
		<edge from-layer="177" from-port="2" to-layer="182" to-port="0" />
		<edge from-layer="178" from-port="0" to-layer="182" to-port="1" />
		<edge from-layer="179" from-port="0" to-layer="182" to-port="2" />
		<edge from-layer="180" from-port="0" to-layer="182" to-port="3" />
		<edge from-layer="181" from-port="0" to-layer="182" to-port="4" />
		<edge from-layer="182" from-port="5" to-layer="187" to-port="0" />
		<edge from-layer="182" from-port="5" to-layer="237" to-port="1" />
		<edge from-layer="183" from-port="0" to-layer="184" to-port="0" />
		<edge from-layer="184" from-port="1" to-layer="186" to-port="0" />
		<edge from-layer="185" from-port="0" to-layer="186" to-port="1" />
		<edge from-layer="186" from-port="2" to-layer="187" to-port="1" />
		<edge from-layer="187" from-port="2" to-layer="192" to-port="0" />
		<edge from-layer="188" from-port="0" to-layer="192" to-port="1" />
		<edge from-layer="189" from-port="0" to-layer="192" to-port="2" />
		<edge from-layer="190" from-port="0" to-layer="192" to-port="3" />
		<edge from-layer="191" from-port="0" to-layer="192" to-port="4" />
		<edge from-layer="192" from-port="5" to-layer="194" to-port="0" />
		<edge from-layer="193" from-port="0" to-layer="194" to-port="1" />
		<edge from-layer="194" from-port="2" to-layer="196" to-port="0" />
		<edge from-layer="195" from-port="0" to-layer="196" to-port="1" />
		<edge from-layer="196" from-port="2" to-layer="198" to-port="0" />
		<edge from-layer="197" from-port="0" to-layer="198" to-port="1" />
		<edge from-layer="198" from-port="2" to-layer="199" to-port="0" />
		<edge from-layer="199" from-port="2" to-layer="204" to-port="0" />
		<edge from-layer="200" from-port="0" to-layer="204" to-port="1" />
		<edge from-layer="201" from-port="0" to-layer="204" to-port="2" />
		<edge from-layer="202" from-port="0" to-layer="204" to-port="3" />
		<edge from-layer="203" from-port="0" to-layer="204" to-port="4" />
		<edge from-layer="204" from-port="5" to-layer="209" to-port="0" />
		<edge from-layer="205" from-port="0" to-layer="206" to-port="0" />
		<edge from-layer="206" from-port="1" to-layer="208" to-port="0" />
		<edge from-layer="207" from-port="0" to-layer="208" to-port="1" />
		<edge from-layer="208" from-port="2" to-layer="209" to-port="1" />
		<edge from-layer="209" from-port="2" to-layer="214" to-port="0" />
		<edge from-layer="210" from-port="0" to-layer="214" to-port="1" />
		<edge from-layer="211" from-port="0" to-layer="214" to-port="2" />
		<edge from-layer="212" from-port="0" to-layer="214" to-port="3" />
		<edge from-layer="213" from-port="0" to-layer="214" to-port="4" />
		<edge from-layer="214" from-port="5" to-layer="216" to-port="0" />
		<edge from-layer="215" from-port="0" to-layer="216" to-port="1" />
		<edge from-layer="216" from-port="2" to-layer="218" to-port="0" />
		<edge from-layer="217" from-port="0" to-layer="218" to-port="1" />
		<edge from-layer="218" from-port="2" to-layer="220" to-port="0" />
		<edge from-layer="219" from-port="0" to-layer="220" to-port="1" />
		<edge from-layer="220" from-port="2" to-layer="221" to-port="0" />
		<edge from-layer="221" from-port="2" to-layer="226" to-port="0" />
		<edge from-layer="222" from-port="0" to-layer="226" to-port="1" />
		<edge from-layer="223" from-port="0" to-layer="226" to-port="2" />
		<edge from-layer="224" from-port="0" to-layer="226" to-port="3" />
		<edge from-layer="225" from-port="0" to-layer="226" to-port="4" />
		<edge from-layer="226" from-port="5" to-layer="231" to-port="0" />
		<edge from-layer="227" from-port="0" to-layer="228" to-port="0" />
		<edge from-layer="228" from-port="1" to-layer="230" to-port="0" />
		<edge from-layer="229" from-port="0" to-layer="230" to-port="1" />
		<edge from-layer="230" from-port="2" to-layer="231" to-port="1" />
		<edge from-layer="231" from-port="2" to-layer="236" to-port="0" />
		<edge from-layer="232" from-port="0" to-layer="236" to-port="1" />
		<edge from-layer="233" from-port="0" to-layer="236" to-port="2" />
		<edge from-layer="234" from-port="0" to-layer="236" to-port="3" />
		<edge from-layer="235" from-port="0" to-layer="236" to-port="4" />
		<edge from-layer="236" from-port="5" to-layer="237" to-port="0" />
		<edge from-layer="237" from-port="2" to-layer="242" to-port="0" />
		<edge from-layer="238" from-port="0" to-layer="239" to-port="0" />
		<edge from-layer="239" from-port="1" to-layer="241" to-port="0" />
		<edge from-layer="240" from-port="0" to-layer="241" to-port="1" />
		<edge from-layer="241" from-port="2" to-layer="242" to-port="1" />
		<edge from-layer="242" from-port="2" to-layer="247" to-port="0" />
		<edge from-layer="243" from-port="0" to-layer="247" to-port="1" />
		<edge from-layer="244" from-port="0" to-layer="247" to-port="2" />
		<edge from-layer="245" from-port="0" to-layer="247" to-port="3" />
		<edge from-layer="246" from-port="0" to-layer="247" to-port="4" />
		<edge from-layer="247" from-port="5" to-layer="249" to-port="0" />
		<edge from-layer="248" from-port="0" to-layer="249" to-port="1" />
		<edge from-layer="249" from-port="2" to-layer="251" to-port="0" />
		<edge from-layer="250" from-port="0" to-layer="251" to-port="1" />
		<edge from-layer="251" from-port="2" to-layer="253" to-port="0" />
		<edge from-layer="252" from-port="0" to-layer="253" to-port="1" />
		<edge from-layer="253" from-port="2" to-layer="254" to-port="0" />
		<edge from-layer="254" from-port="2" to-layer="259" to-port="0" />
		<edge from-layer="255" from-port="0" to-layer="259" to-port="1" />
		<edge from-layer="256" from-port="0" to-layer="259" to-port="2" />
		<edge from-layer="257" from-port="0" to-layer="259" to-port="3" />
		<edge from-layer="258" from-port="0" to-layer="259" to-port="4" />
		<edge from-layer="259" from-port="5" to-layer="264" to-port="0" />
		<edge from-layer="260" from-port="0" to-layer="261" to-port="0" />
		<edge from-layer="261" from-port="1" to-layer="263" to-port="0" />
		<edge from-layer="262" from-port="0" to-layer="263" to-port="1" />
		<edge from-layer="263" from-port="2" to-layer="264" to-port="1" />
		<edge from-layer="264" from-port="2" to-layer="269" to-port="0" />
		<edge from-layer="265" from-port="0" to-layer="269" to-port="1" />
		<edge from-layer="266" from-port="0" to-layer="269" to-port="2" />
		<edge from-layer="267" from-port="0" to-layer="269" to-port="3" />
		<edge from-layer="268" from-port="0" to-layer="269" to-port="4" />
		<edge from-layer="269" from-port="5" to-layer="271" to-port="0" />
		<edge from-layer="270" from-port="0" to-layer="271" to-port="1" />
		<edge from-layer="271" from-port="2" to-layer="273" to-port="0" />
		<edge from-layer="272" from-port="0" to-layer="273" to-port="1" />
		<edge from-layer="273" from-port="2" to-layer="275" to-port="0" />
		<edge from-layer="274" from-port="0" to-layer="275" to-port="1" />
		<edge from-layer="275" from-port="2" to-layer="276" to-port="0" />
		<edge from-layer="276" from-port="2" to-layer="281" to-port="0" />
		<edge from-layer="277" from-port="0" to-layer="281" to-port="1" />
		<edge from-layer="278" from-port="0" to-layer="281" to-port="2" />
		<edge from-layer="279" from-port="0" to-layer="281" to-port="3" />
		<edge from-layer="280" from-port="0" to-layer="281" to-port="4" />
		<edge from-layer="281" from-port="5" to-layer="286" to-port="0" />
		<edge from-layer="282" from-port="0" to-layer="283" to-port="0" />
		<edge from-layer="283" from-port="1" to-layer="285" to-port="0" />
		<edge from-layer="284" from-port="0" to-layer="285" to-port="1" />
		<edge from-layer="285" from-port="2" to-layer="286" to-port="1" />
		<edge from-layer="286" from-port="2" to-layer="291" to-port="0" />
		<edge from-layer="287" from-port="0" to-layer="291" to-port="1" />
		<edge from-layer="288" from-port="0" to-layer="291" to-port="2" />
		<edge from-layer="289" from-port="0" to-layer="291" to-port="3" />
		<edge from-layer="290" from-port="0" to-layer="291" to-port="4" />
		<edge from-layer="291" from-port="5" to-layer="292" to-port="0" />
		<edge from-layer="292" from-port="2" to-layer="297" to-port="0" />
		<edge from-layer="293" from-port="0" to-layer="294" to-port="0" />
		<edge from-layer="294" from-port="1" to-layer="296" to-port="0" />
		<edge from-layer="295" from-port="0" to-layer="296" to-port="1" />
		<edge from-layer="296" from-port="2" to-layer="297" to-port="1" />
		<edge from-layer="297" from-port="2" to-layer="302" to-port="0" />
		<edge from-layer="298" from-port="0" to-layer="302" to-port="1" />
		<edge from-layer="299" from-port="0" to-layer="302" to-port="2" />
		<edge from-layer="300" from-port="0" to-layer="302" to-port="3" />
		<edge from-layer="301" from-port="0" to-layer="302" to-port="4" />
		<edge from-layer="302" from-port="5" to-layer="304" to-port="0" />
		<edge from-layer="303" from-port="0" to-layer="304" to-port="1" />
		<edge from-layer="304" from-port="2" to-layer="306" to-port="0" />
		<edge from-layer="305" from-port="0" to-layer="306" to-port="1" />
		<edge from-layer="306" from-port="2" to-layer="308" to-port="0" />
		<edge from-layer="307" from-port="0" to-layer="308" to-port="1" />
		<edge from-layer="308" from-port="2" to-layer="309" to-port="0" />
		<edge from-layer="309" from-port="2" to-layer="314" to-port="0" />
		<edge from-layer="310" from-port="0" to-layer="314" to-port="1" />
		<edge from-layer="311" from-port="0" to-layer="314" to-port="2" />
		<edge from-layer="312" from-port="0" to-layer="314" to-port="3" />
		<edge from-layer="313" from-port="0" to-layer="314" to-port="4" />
		<edge from-layer="314" from-port="5" to-layer="319" to-port="0" />
		<edge from-layer="315" from-port="0" to-layer="316" to-port="0" />
		<edge from-layer="316" from-port="1" to-layer="318" to-port="0" />
		<edge from-layer="317" from-port="0" to-layer="318" to-port="1" />
		<edge from-layer="318" from-port="2" to-layer="319" to-port="1" />
		<edge from-layer="319" from-port="2" to-layer="324" to-port="0" />
		<edge from-layer="320" from-port="0" to-layer="324" to-port="1" />
		<edge from-layer="321" from-port="0" to-layer="324" to-port="2" />
		<edge from-layer="322" from-port="0" to-layer="324" to-port="3" />
		<edge from-layer="323" from-port="0" to-layer="324" to-port="4" />
		<edge from-layer="324" from-port="5" to-layer="326" to-port="0" />
		<edge from-layer="325" from-port="0" to-layer="326" to-port="1" />
		<edge from-layer="326" from-port="2" to-layer="328" to-port="0" />
		<edge from-layer="327" from-port="0" to-layer="328" to-port="1" />
		<edge from-layer="328" from-port="2" to-layer="330" to-port="0" />
		<edge from-layer="329" from-port="0" to-layer="330" to-port="1" />
		<edge from-layer="330" from-port="2" to-layer="331" to-port="0" />
		<edge from-layer="331" from-port="2" to-layer="336" to-port="0" />
		<edge from-layer="332" from-port="0" to-layer="336" to-port="1" />
		<edge from-layer="333" from-port="0" to-layer="336" to-port="2" />
		<edge from-layer="334" from-port="0" to-layer="336" to-port="3" />
		<edge from-layer="335" from-port="0" to-layer="336" to-port="4" />
		<edge from-layer="336" from-port="5" to-layer="341" to-port="0" />
		<edge from-layer="337" from-port="0" to-layer="338" to-port="0" />
		<edge from-layer="338" from-port="1" to-layer="340" to-port="0" />
		<edge from-layer="339" from-port="0" to-layer="340" to-port="1" />
		<edge from-layer="340" from-port="2" to-layer="341" to-port="1" />
		<edge from-layer="341" from-port="2" to-layer="346" to-port="0" />
		<edge from-layer="342" from-port="0" to-layer="346" to-port="1" />
		<edge from-layer="343" from-port="0" to-layer="346" to-port="2" />
		<edge from-layer="344" from-port="0" to-layer="346" to-port="3" />
		<edge from-layer="345" from-port="0" to-layer="346" to-port="4" />
		<edge from-layer="346" from-port="5" to-layer="347" to-port="0" />
		<edge from-layer="347" from-port="2" to-layer="352" to-port="0" />
		<edge from-layer="348" from-port="0" to-layer="349" to-port="0" />
		<edge from-layer="349" from-port="1" to-layer="351" to-port="0" />
		<edge from-layer="350" from-port="0" to-layer="351" to-port="1" />
		<edge from-layer="351" from-port="2" to-layer="352" to-port="1" />
		<edge from-layer="352" from-port="2" to-layer="357" to-port="0" />
		<edge from-layer="353" from-port="0" to-layer="357" to-port="1" />
		<edge from-layer="354" from-port="0" to-layer="357" to-port="2" />
		<edge from-layer="355" from-port="0" to-layer="357" to-port="3" />
		<edge from-layer="356" from-port="0" to-layer="357" to-port="4" />
		<edge from-layer="357" from-port="5" to-layer="359" to-port="0" />
		<edge from-layer="358" from-port="0" to-layer="359" to-port="1" />
		<edge from-layer="359" from-port="2" to-layer="361" to-port="0" />
		<edge from-layer="360" from-port="0" to-layer="361" to-port="1" />
		<edge from-layer="361" from-port="2" to-layer="363" to-port="0" />
		<edge from-layer="362" from-port="0" to-layer="363" to-port="1" />
		<edge from-layer="363" from-port="2" to-layer="364" to-port="0" />
		<edge from-layer="364" from-port="2" to-layer="369" to-port="0" />
		<edge from-layer="365" from-port="0" to-layer="369" to-port="1" />
		<edge from-layer="366" from-port="0" to-layer="369" to-port="2" />
		<edge from-layer="367" from-port="0" to-layer="369" to-port="3" />
		<edge from-layer="368" from-port="0" to-layer="369" to-port="4" />
		<edge from-layer="369" from-port="5" to-layer="374" to-port="0" />
		<edge from-layer="370" from-port="0" to-layer="371" to-port="0" />
		<edge from-layer="371" from-port="1" to-layer="373" to-port="0" />
		<edge from-layer="372" from-port="0" to-layer="373" to-port="1" />
		<edge from-layer="373" from-port="2" to-layer="374" to-port="1" />
		<edge from-layer="374" from-port="2" to-layer="379" to-port="0" />
		<edge from-layer="375" from-port="0" to-layer="379" to-port="1" />
		<edge from-layer="376" from-port="0" to-layer="379" to-port="2" />
		<edge from-layer="377" from-port="0" to-layer="379" to-port="3" />
		<edge from-layer="378" from-port="0" to-layer="379" to-port="4" />
		<edge from-layer="379" from-port="5" to-layer="381" to-port="0" />
		<edge from-layer="380" from-port="0" to-layer="381" to-port="1" />
		<edge from-layer="381" from-port="2" to-layer="383" to-port="0" />
		<edge from-layer="382" from-port="0" to-layer="383" to-port="1" />
		<edge from-layer="383" from-port="2" to-layer="385" to-port="0" />
		<edge from-layer="384" from-port="0" to-layer="385" to-port="1" />
		<edge from-layer="385" from-port="2" to-layer="386" to-port="0" />
		<edge from-layer="386" from-port="2" to-layer="391" to-port="0" />
		<edge from-layer="387" from-port="0" to-layer="391" to-port="1" />
		<edge from-layer="388" from-port="0" to-layer="391" to-port="2" />
		<edge from-layer="389" from-port="0" to-layer="391" to-port="3" />
		<edge from-layer="390" from-port="0" to-layer="391" to-port="4" />
		<edge from-layer="391" from-port="5" to-layer="396" to-port="0" />
		<edge from-layer="392" from-port="0" to-layer="393" to-port="0" />
		<edge from-layer="393" from-port="1" to-layer="395" to-port="0" />
		<edge from-layer="394" from-port="0" to-layer="395" to-port="1" />
		<edge from-layer="395" from-port="2" to-layer="396" to-port="1" />
		<edge from-layer="396" from-port="2" to-layer="401" to-port="0" />
		<edge from-layer="397" from-port="0" to-layer="401" to-port="1" />
		<edge from-layer="398" from-port="0" to-layer="401" to-port="2" />
		<edge from-layer="399" from-port="0" to-layer="401" to-port="3" />
		<edge from-layer="400" from-port="0" to-layer="401" to-port="4" />
		<edge from-layer="401" from-port="5" to-layer="402" to-port="0" />
		<edge from-layer="402" from-port="2" to-layer="407" to-port="0" />
		<edge from-layer="403" from-port="0" to-layer="404" to-port="0" />
		<edge from-layer="404" from-port="1" to-layer="406" to-port="0" />
		<edge from-layer="405" from-port="0" to-layer="406" to-port="1" />
		<edge from-layer="406" from-port="2" to-layer="407" to-port="1" />
		<edge from-layer="407" from-port="2" to-layer="412" to-port="0" />
		<edge from-layer="408" from-port="0" to-layer="412" to-port="1" />
		<edge from-layer="409" from-port="0" to-layer="412" to-port="2" />
		<edge from-layer="410" from-port="0" to-layer="412" to-port="3" />
		<edge from-layer="411" from-port="0" to-layer="412" to-port="4" />
		<edge from-layer="412" from-port="5" to-layer="414" to-port="0" />
		<edge from-layer="413" from-port="0" to-layer="414" to-port="1" />
		<edge from-layer="414" from-port="2" to-layer="416" to-port="0" />
		<edge from-layer="415" from-port="0" to-layer="416" to-port="1" />
		<edge from-layer="416" from-port="2" to-layer="418" to-port="0" />
		<edge from-layer="417" from-port="0" to-layer="418" to-port="1" />
		<edge from-layer="418" from-port="2" to-layer="419" to-port="0" />
		<edge from-layer="419" from-port="2" to-layer="424" to-port="0" />
		<edge from-layer="420" from-port="0" to-layer="424" to-port="1" />
		<edge from-layer="421" from-port="0" to-layer="424" to-port="2" />
		<edge from-layer="422" from-port="0" to-layer="424" to-port="3" />
		<edge from-layer="423" from-port="0" to-layer="424" to-port="4" />
		<edge from-layer="424" from-port="5" to-layer="429" to-port="0" />
		<edge from-layer="425" from-port="0" to-layer="426" to-port="0" />
		<edge from-layer="426" from-port="1" to-layer="428" to-port="0" />
		<edge from-layer="427" from-port="0" to-layer="428" to-port="1" />
		<edge from-layer="428" from-port="2" to-layer="429" to-port="1" />
		<edge from-layer="429" from-port="2" to-layer="434" to-port="0" />
		<edge from-layer="430" from-port="0" to-layer="434" to-port="1" />
		<edge from-layer="431" from-port="0" to-layer="434" to-port="2" />
		<edge from-layer="432" from-port="0" to-layer="434" to-port="3" />
		<edge from-layer="433" from-port="0" to-layer="434" to-port="4" />
		<edge from-layer="434" from-port="5" to-layer="436" to-port="0" />
		<edge from-layer="435" from-port="0" to-layer="436" to-port="1" />
		<edge from-layer="436" from-port="2" to-layer="438" to-port="0" />
		<edge from-layer="437" from-port="0" to-layer="438" to-port="1" />
		<edge from-layer="438" from-port="2" to-layer="440" to-port="0" />
		<edge from-layer="439" from-port="0" to-layer="440" to-port="1" />
		<edge from-layer="440" from-port="2" to-layer="441" to-port="0" />
		<edge from-layer="441" from-port="2" to-layer="446" to-port="0" />
		<edge from-layer="442" from-port="0" to-layer="446" to-port="1" />
		<edge from-layer="443" from-port="0" to-layer="446" to-port="2" />
		<edge from-layer="444" from-port="0" to-layer="446" to-port="3" />
		<edge from-layer="445" from-port="0" to-layer="446" to-port="4" />
		<edge from-layer="446" from-port="5" to-layer="451" to-port="0" />
		<edge from-layer="447" from-port="0" to-layer="448" to-port="0" />
		<edge from-layer="448" from-port="1" to-layer="450" to-port="0" />
		<edge from-layer="449" from-port="0" to-layer="450" to-port="1" />
		<edge from-layer="450" from-port="2" to-layer="451" to-port="1" />
		<edge from-layer="451" from-port="2" to-layer="453" to-port="0" />
		<edge from-layer="452" from-port="0" to-layer="453" to-port="1" />
		<edge from-layer="453" from-port="2" to-layer="454" to-port="0" />
		<edge from-layer="454" from-port="1" to-layer="456" to-port="0" />
		<edge from-layer="455" from-port="0" to-layer="456" to-port="1" />
		<edge from-layer="456" from-port="3" to-layer="457" to-port="0" />
		<edge from-layer="456" from-port="2" to-layer="459" to-port="0" />
		<edge from-layer="457" from-port="1" to-layer="461" to-port="0" />
		<edge from-layer="458" from-port="0" to-layer="459" to-port="1" />
		<edge from-layer="459" from-port="2" to-layer="460" to-port="0" />
		<edge from-layer="460" from-port="1" to-layer="461" to-port="1" />
		<edge from-layer="461" from-port="2" to-layer="462" to-port="0" />
	</edges>
	<rt_info>
		<info name="OpenVINO Runtime" value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<Runtime_version value="2026.5.1-23908-ab249a03430-releases/2026/5.1" />
		<conversion_parameters>
			<framework value="pytorch" />
			<is_python_object value="True" />
		</conversion_parameters>
		<nncf>
			<friendly_names_were_updated value="True" />
			<quantization>
				<advanced_parameters value="{'overflow_fix': 'enable', 'quantize_outputs': False, 'inplace_statistics': True, 'disable_channel_alignment': True, 'disable_bias_correction': True, 'batchwise_statistics': None, 'activations_quantization_params': None, 'weights_quantization_params': None, 'quantizer_propagation_rule': '3', 'activations_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'weights_range_estimator_params': {'min': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}, 'max': {'statistics_type': None, 'aggregator_type': None, 'clipping_value': None, 'quantile_outlier_prob': 0.0001}}, 'bias_correction_params': {'apply_for_all_nodes': False, 'threshold': None}, 'smooth_quant_alphas': {'convolution': -1, 'matmul': 0.95}, 'smooth_quant_alpha': None, 'backend_params': {}}" />
				<fast_bias_correction value="True" />
				<ignored_scope value="None" />
				<model_type value="None" />
				<preset value="mixed" />
				<subset_size value="7" />
				<target_device value="ANY" />
			</quantization>
			<version value="3.4.0" />
		</nncf>
	</rt_info>
</net>
